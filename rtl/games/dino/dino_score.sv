`default_nettype none

// Counts the points, keeps the best score, and lets night fall.
module dino_score
  import dino_pkg::*;
(
    input  wire logic       clk_i,      // game clock
    input  wire logic       rst_i,      // forgets the best score
    input  wire logic       clear_i,    // a new run
    input  wire logic       step_i,     // the world moves one pixel
    output      score_t     score_o,    // this run
    output      score_t     best_o,     // the best since reset
    output      logic       hundred_o,  // for one clock at each 100 points
    output      logic [3:0] sky_o       // the background's grey: 15 by day, 0 at night
);

  localparam int StepsPerPoint = 20;
  localparam int StepsPerGrey = 32;
  localparam int DayHundreds = 7;  // from one nightfall to the next
  localparam int NightHundreds = 2;

  logic [4:0] point_steps_q = '0;
  logic [4:0] grey_steps_q = '0;
  logic [2:0] hundreds_q = '0;  // since the start, or the last nightfall
  logic night_q = 1'b0;
  logic [3:0] sky_q = '1;
  score_t best_q = '0;
  logic point;

  assign point = step_i && point_steps_q == 5'(StepsPerPoint - 1);
  assign hundred_o = point && score_o[1:0] == 8'h99;

  bcd_counter #(.Saturate(1'b0)) points (
      .clk_i,
      .clear_i,
      .add_i   (point),
      .amount_i(4'd1),
      .digits_o(score_o)
  );

  // BCD numbers compare as binary ones do.
  always_ff @(posedge clk_i) begin
    if (rst_i) best_q <= '0;
    else if (score_o > best_q) best_q <= score_o;
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      point_steps_q <= '0;
      grey_steps_q <= '0;
      hundreds_q <= '0;
      night_q <= 1'b0;
      sky_q <= '1;
    end else if (step_i) begin
      point_steps_q <= point ? '0 : point_steps_q + 1'b1;

      if (sky_q != (night_q ? 4'd0 : 4'd15)) begin
        if (grey_steps_q == 5'(StepsPerGrey - 1)) sky_q <= night_q ? sky_q - 1'b1 : sky_q + 1'b1;
        grey_steps_q <= grey_steps_q + 1'b1;
      end

      if (hundred_o) begin
        if (hundreds_q == 3'(NightHundreds - 1)) night_q <= 1'b0;
        if (hundreds_q == 3'(DayHundreds - 1)) night_q <= 1'b1;
        hundreds_q <= hundreds_q == 3'(DayHundreds - 1) ? '0 : hundreds_q + 1'b1;
      end
    end
  end

  assign best_o = best_q;
  assign sky_o  = sky_q;

endmodule

`default_nettype wire
