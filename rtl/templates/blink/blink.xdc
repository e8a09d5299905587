# SWORD, XC7K160T-FFG676

set_property -dict {PACKAGE_PIN AC18 IOSTANDARD LVCMOS18} [get_ports clk]

set_property -dict {PACKAGE_PIN W23 IOSTANDARD LVCMOS33} [get_ports led]

create_clock -name board -period 10 [get_ports clk]
