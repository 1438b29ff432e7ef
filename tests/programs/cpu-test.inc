# "Test All" stops at its first failure, so reaching the end of the last test passes them all.
load WSCpuTest.wsc
wait frames 20
include tap-a.inc
wait until text "Signed Division 16/8" within 420000 frames
wait frames 110000
expect text "Testing Input: 0xffff, 0xff"
expect text "Ok!"
expect not text "Failed"
expect not text "Expected"
