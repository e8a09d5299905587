// The Binary Counter core.
module xilinx_binary_counter #(
    parameter int Width = 16,
    parameter logic [Width-1:0] Step = 1,
    parameter bit Restricted = 0,  // after FinalValue comes 0
    parameter logic [Width-1:0] FinalValue = '1,
    parameter logic [Width-1:0] Threshold = '1,
    parameter logic [Width-1:0] PowerOnValue = '0,
    parameter logic [Width-1:0] InitValue = '0,
    parameter bit LoadLevel = 1,
    parameter bit SetWins = 0,  // over clear_i
    parameter bit ControlsNeedEnable = 0  // clear_i, set_i and init_i
) (
    input  logic             clk_i,        // counts at the rising edge
    input  logic             enable_i,     // count or load
    input  logic             clear_i,      // to all zeros
    input  logic             set_i,        // to all ones
    input  logic             init_i,       // to InitValue
    input  logic             up_i,         // the direction
    input  logic             load_i,       // at LoadLevel, take value_i
    input  logic [Width-1:0] value_i,      // the value to load
    output logic             threshold_o,  // the count is at Threshold
    output logic [Width-1:0] count_o       // the count
);

  logic [Width-1:0] count_q = PowerOnValue;
  wire controlled = enable_i || !ControlsNeedEnable;

  always_ff @(posedge clk_i) begin
    if (controlled && clear_i && !(SetWins && set_i)) count_q <= '0;
    else if (controlled && set_i) count_q <= '1;
    else if (controlled && init_i) count_q <= InitValue;
    else if (enable_i) begin
      if (load_i == LoadLevel) count_q <= value_i;
      else if (Restricted && count_q == FinalValue) count_q <= '0;
      else count_q <= up_i ? count_q + Step : count_q - Step;
    end
  end

  assign count_o = count_q;
  assign threshold_o = count_q == Threshold;

endmodule
