for page 6 8
  wait frames 140
  for verdict 0x1870 0x1c30 step 64   # 16 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 9 9
  wait frames 140
  for verdict 0x1870 0x1c70 step 64   # 17 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 10 16
  wait frames 140
  for verdict 0x1870 0x1c30 step 64   # 16 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 17 17
  wait frames 140
  for verdict 0x1870 0x1b30 step 64   # 12 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 18 18
  wait frames 140
  for verdict 0x1870 0x1c30 step 64   # 16 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 19 19
  wait frames 140
  for verdict 0x1870 0x1ab0 step 64   # 10 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 20 20
  wait frames 140
  for verdict 0x1870 0x1c30 step 64   # 16 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 21 21
  wait frames 140
  for verdict 0x1870 0x1a30 step 64   # 8 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 22 22
  wait frames 140
  for verdict 0x1870 0x1bb0 step 64   # 14 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 23 23
  wait frames 140
  for verdict 0x1870 0x1a70 step 64   # 9 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 24 24
  wait frames 140
  for verdict 0x1870 0x1b30 step 64   # 12 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 25 25
  wait frames 140
  for verdict 0x1870 0x19b0 step 64   # 6 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 26 28
  wait frames 140
  for verdict 0x1870 0x1b30 step 64   # 12 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
for page 29 29
  wait frames 140
  for verdict 0x1870 0x1ab0 step 64   # 10 rows
    expect peek $verdict 6f
  end
  include timing-turn.inc
end
