# SWORD, XC7K160T-FFG676

set_property -dict {PACKAGE_PIN AC18 IOSTANDARD LVCMOS18} [get_ports clk]

set_property -dict {PACKAGE_PIN AA10 IOSTANDARD LVCMOS15} [get_ports {switches[0]}]
set_property -dict {PACKAGE_PIN AB10 IOSTANDARD LVCMOS15} [get_ports {switches[1]}]
set_property -dict {PACKAGE_PIN AA13 IOSTANDARD LVCMOS15} [get_ports {switches[2]}]

set_property -dict {PACKAGE_PIN W23 IOSTANDARD LVCMOS33} [get_ports open]
set_property -dict {PACKAGE_PIN AF24 IOSTANDARD LVCMOS33} [get_ports alarm]

create_clock -name board -period 10 [get_ports clk]
