`default_nettype none

// The player falls towards the floor or the ceiling. A flip first brakes it and then turns it back.
module gravity_player
  import gravity_pkg::*;
(
    input  wire logic       clk_i,      // line clock
    input  wire logic       clear_i,    // back to the start
    input  wire logic       step_i,     // one tick of play
    input  wire logic       pull_up_i,  // gravity points at the ceiling
    output      row_t       y_o,        // its top edge
    output      speed_t     speed_o,    // 0 on the floor and on the ceiling
    output      logic [2:0] pose_o      // 0 to 3: strides; 4 to 7: the same, upside down
);

  localparam speed_t TopSpeed = 10;
  localparam row_t Highest = row_t'(Ceiling);
  localparam row_t Lowest = row_t'(Floor - PlayerSize);

  row_t y_d, y_q = row_t'(PlayerStartY);
  speed_t speed_d, speed_q = '0;
  logic upside_down_q = 1'b0;
  logic [3:0] stride_q = '0;

  always_comb begin
    if (pull_up_i) speed_d = speed_q > -TopSpeed ? speed_q - 5'sd1 : -TopSpeed;
    else speed_d = speed_q < TopSpeed ? speed_q + 5'sd1 : TopSpeed;

    y_d = y_q + row_t'(speed_d);
    if (y_d <= Highest || y_d >= Lowest) begin
      y_d = y_d <= Highest ? Highest : Lowest;
      speed_d = '0;
    end
  end

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      y_q <= row_t'(PlayerStartY);
      speed_q <= '0;
      upside_down_q <= 1'b0;
      stride_q <= '0;
    end else if (step_i) begin
      y_q <= y_d;
      speed_q <= speed_d;
      upside_down_q <= pull_up_i;
      // It runs on the floor and on the ceiling, and holds its longest stride in the air.
      stride_q <= y_d == Highest || y_d == Lowest ? stride_q + 1'b1 : '0;
    end
  end

  assign y_o = y_q;
  assign speed_o = speed_q;
  assign pose_o = {upside_down_q, stride_q[3:2]};

endmodule

`default_nettype wire
