# "Test All" stops at its first failure, so "Ok!" under the last test passes them all.
load WSCpuTest.wsc
wait frames 20
include tap-a.inc
wait frames 420000
expect text "Signed Division 16/8"
# Rows 11 and 13 of the map: "Signed D", and "Ok!".
expect peek 0x12c0 53 00 69 00 67 00 6e 00 65 00 64 00 20 00 44 00
expect peek 0x1340 4f 00 6b 00 21 00
