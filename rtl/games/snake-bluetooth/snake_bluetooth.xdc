# SWORD, XC7K160T-FFG676

set_property -dict {PACKAGE_PIN AC18 IOSTANDARD LVCMOS18} [get_ports clk_i]
set_property -dict {PACKAGE_PIN W13 IOSTANDARD LVCMOS18} [get_ports rst_ni]

set_property -dict {PACKAGE_PIN AA10 IOSTANDARD LVCMOS15} [get_ports ready_i]
set_property -dict {PACKAGE_PIN AA13 IOSTANDARD LVCMOS15} [get_ports again_i]

set_property -dict {PACKAGE_PIN AE13 IOSTANDARD LVCMOS15} [get_ports {faults_i[0]}]
set_property -dict {PACKAGE_PIN AF13 IOSTANDARD LVCMOS15} [get_ports {faults_i[1]}]
set_property -dict {PACKAGE_PIN AF10 IOSTANDARD LVCMOS15} [get_ports {faults_i[2]}]

set_property -dict {PACKAGE_PIN L25 IOSTANDARD LVCMOS33} [get_ports uart_rx_i]

set_property -dict {PACKAGE_PIN V17 IOSTANDARD LVCMOS18} [get_ports {key_rows_no[0]}]
set_property -dict {PACKAGE_PIN W18 IOSTANDARD LVCMOS18} [get_ports {key_rows_no[1]}]
set_property -dict {PACKAGE_PIN W19 IOSTANDARD LVCMOS18} [get_ports {key_rows_no[2]}]
set_property -dict {PACKAGE_PIN W15 IOSTANDARD LVCMOS18} [get_ports {key_rows_no[3]}]
set_property -dict {PACKAGE_PIN W16 IOSTANDARD LVCMOS18} [get_ports {key_rows_no[4]}]

set_property -dict {PACKAGE_PIN V18 IOSTANDARD LVCMOS18} [get_ports {key_columns_ni[0]}]
set_property -dict {PACKAGE_PIN V19 IOSTANDARD LVCMOS18} [get_ports {key_columns_ni[1]}]
set_property -dict {PACKAGE_PIN V14 IOSTANDARD LVCMOS18} [get_ports {key_columns_ni[2]}]
set_property -dict {PACKAGE_PIN W14 IOSTANDARD LVCMOS18} [get_ports {key_columns_ni[3]}]

set_property -dict {PACKAGE_PIN N26 IOSTANDARD LVCMOS33} [get_ports led_clk_o]
set_property -dict {PACKAGE_PIN M26 IOSTANDARD LVCMOS33} [get_ports led_data_no]
set_property -dict {PACKAGE_PIN N24 IOSTANDARD LVCMOS33} [get_ports led_clear_no]
set_property -dict {PACKAGE_PIN P18 IOSTANDARD LVCMOS33} [get_ports led_power_o]

set_property -dict {PACKAGE_PIN AD21 IOSTANDARD LVCMOS33} [get_ports {anodes_no[0]}]
set_property -dict {PACKAGE_PIN AC21 IOSTANDARD LVCMOS33} [get_ports {anodes_no[1]}]
set_property -dict {PACKAGE_PIN AB21 IOSTANDARD LVCMOS33} [get_ports {anodes_no[2]}]
set_property -dict {PACKAGE_PIN AC22 IOSTANDARD LVCMOS33} [get_ports {anodes_no[3]}]

set_property -dict {PACKAGE_PIN N21 IOSTANDARD LVCMOS33} [get_ports {vga_red_o[0]}]
set_property -dict {PACKAGE_PIN N22 IOSTANDARD LVCMOS33} [get_ports {vga_red_o[1]}]
set_property -dict {PACKAGE_PIN R21 IOSTANDARD LVCMOS33} [get_ports {vga_red_o[2]}]
set_property -dict {PACKAGE_PIN P21 IOSTANDARD LVCMOS33} [get_ports {vga_red_o[3]}]

set_property -dict {PACKAGE_PIN R22 IOSTANDARD LVCMOS33} [get_ports {vga_green_o[0]}]
set_property -dict {PACKAGE_PIN R23 IOSTANDARD LVCMOS33} [get_ports {vga_green_o[1]}]
set_property -dict {PACKAGE_PIN T24 IOSTANDARD LVCMOS33} [get_ports {vga_green_o[2]}]
set_property -dict {PACKAGE_PIN T25 IOSTANDARD LVCMOS33} [get_ports {vga_green_o[3]}]

set_property -dict {PACKAGE_PIN T20 IOSTANDARD LVCMOS33} [get_ports {vga_blue_o[0]}]
set_property -dict {PACKAGE_PIN R20 IOSTANDARD LVCMOS33} [get_ports {vga_blue_o[1]}]
set_property -dict {PACKAGE_PIN T22 IOSTANDARD LVCMOS33} [get_ports {vga_blue_o[2]}]
set_property -dict {PACKAGE_PIN T23 IOSTANDARD LVCMOS33} [get_ports {vga_blue_o[3]}]
set_property -dict {PACKAGE_PIN M22 IOSTANDARD LVCMOS33} [get_ports vga_hsync_no]
set_property -dict {PACKAGE_PIN M21 IOSTANDARD LVCMOS33} [get_ports vga_vsync_no]

create_clock -name board -period 10 [get_ports clk_i]
create_generated_clock -name pixel -source [get_ports clk_i] -edges {1 2 9} [get_pins divider/gate/buffer/O]
