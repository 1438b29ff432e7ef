# A row that matches a real console ends in "o".
for page 1 1
  wait frames 140
  for verdict 0x1870 0x1c70 step 64   # 17 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 2 4
  wait frames 140
  for verdict 0x1870 0x1c30 step 64   # 16 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
