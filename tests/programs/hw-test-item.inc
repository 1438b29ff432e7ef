# Runs the item under the cursor. A failure may scroll away, so every frame is looked at.
include tap-a.inc
for frame 1 1000
  wait frames 1
  expect not text "Failed"
  expect not text "Expected"
end
