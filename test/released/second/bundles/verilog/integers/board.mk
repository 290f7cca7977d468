SYNTHESIS := synth_xilinx -family xcup -noiopad -noclkbuf
CHIP := 
CLOCK_MHZ := 300
