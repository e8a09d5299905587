`default_nettype none

// Times the steps of the world, one pixel each, and shortens them as the run goes on.
module dino_pace #(
    parameter int FirstStepUs = 3000,
    parameter int SpeedUpUs   = 71
) (
    input  wire logic        clk_i,     // game clock
    input  wire logic        clear_i,   // back to the first speed
    input  wire logic        run_i,     // the world moves
    output      logic        step_o,    // for one clock in each step
    output      logic [11:0] step_us_o  // how long a step takes now
);

  localparam int StepsPerSpeedUp = 1500;
  localparam int SpeedUps = 20;
  localparam int LastStepUs = FirstStepUs - SpeedUps * SpeedUpUs;

  logic [11:0] step_us_q = 12'(FirstStepUs);
  logic [11:0] elapsed_us_q = 12'd1;
  logic [10:0] steps_q = '0;

  assign step_o = run_i && elapsed_us_q >= step_us_q;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      step_us_q <= 12'(FirstStepUs);
      elapsed_us_q <= 12'd1;
      steps_q <= '0;
    end else if (step_o) begin
      elapsed_us_q <= 12'd1;
      if (steps_q == 11'(StepsPerSpeedUp - 1)) begin
        steps_q <= '0;
        if (step_us_q > 12'(LastStepUs)) step_us_q <= step_us_q - 12'(SpeedUpUs);
      end else begin
        steps_q <= steps_q + 1'b1;
      end
    end else if (run_i) begin
      elapsed_us_q <= elapsed_us_q + 1'b1;
    end
  end

  assign step_us_o = step_us_q;

endmodule

`default_nettype wire
