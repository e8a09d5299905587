// What one port of an xpm memory puts out.
module xilinx_macro_output #(
    parameter int Width = 8,
    parameter int Latency = 2,
    parameter ResetDigits = "0",
    parameter bit ResetsAtOnce = 0
) (
    // verilator lint_off UNUSED
    input  logic             clk_i,          // the port's clock
    input  logic             reset_i,        // for the last register
    input  logic             read_i,         // the first register takes the word
    input  logic             last_enable_i,  // for the last register, if that is not the first
    // verilator lint_on UNUSED
    input  logic [Width-1:0] word_i,         // the word at the address
    output logic [Width-1:0] data_o          // Latency clocks later
);

  if (Latency == 0) begin : g_direct
    assign data_o = word_i;
  end else begin : g_registered
    logic [Width-1:0] first, before_last, reset_value;
    // All registers hold the difference from the reset value, with which they also start.
    logic [Width-1:0] last_q = '0;
    wire at_once = ResetsAtOnce && reset_i;

    xilinx_hex_digits #(Width, 2048'(ResetDigits)) u_reset_value (reset_value);
    xilinx_delay #(Width, Latency > 1 ? 1 : 0) u_first (clk_i, read_i, 1'b0, word_i ^ reset_value, first);
    xilinx_delay #(Width, Latency > 2 ? Latency - 2 : 0) u_middle (clk_i, 1'b1, 1'b0, first, before_last);

    always_ff @(posedge clk_i or posedge at_once) begin
      if (at_once) last_q <= '0;
      else if (reset_i) last_q <= '0;
      else if (Latency == 1 ? read_i : last_enable_i) last_q <= before_last;
    end
    assign data_o = last_q ^ reset_value;
  end

endmodule
