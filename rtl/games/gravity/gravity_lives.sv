`default_nettype none

// Touching an obstacle costs a heart, and the next 60 ticks are safe.
module gravity_lives
  import gravity_pkg::*;
(
    input  wire logic                      clk_i,        // line clock
    input  wire logic                      clear_i,      // all hearts back
    input  wire logic                      step_i,       // one tick of play
    input  wire row_t                      player_y_i,   // the player's top edge
    input  wire obstacle_t [Obstacles-1:0] obstacles_i,  // all slots
    output      logic      [          2:0] hearts_o,     // hearts left
    output      logic                      hit_o,        // one has just been lost
    output      logic                      blink_o       // comes and goes while the player is safe
);

  localparam logic [2:0] AllHearts = 5;
  localparam logic [5:0] SafeTicks = 60;

  function automatic logic touches(logic [3:0] slot);
    return obstacles_i[slot].active
        && obstacles_i[slot].x < 11'(PlayerX + PlayerSize)
        && right_edge(obstacles_i[slot].x, obstacles_i[slot].width) > 11'(PlayerX)
        && obstacles_i[slot].y < player_y_i + row_t'(PlayerSize)
        && obstacles_i[slot].y + row_t'(obstacles_i[slot].height) > player_y_i;
  endfunction

  logic [2:0] hearts_q = AllHearts;
  logic [5:0] safe_q = '0;
  logic hit_q = 1'b0;
  logic moved_q = 1'b0;  // the clock after a step, when everything is in its new place

  always_ff @(posedge clk_i) begin
    moved_q <= step_i;
    hit_q   <= 1'b0;
    if (clear_i) begin
      hearts_q <= AllHearts;
      safe_q   <= '0;
    end else if (moved_q && safe_q != 0) begin
      safe_q <= safe_q - 1'b1;
    end else if (moved_q) begin
      for (int i = 0; i < Obstacles; i++) begin
        if (touches(4'(i))) begin
          hearts_q <= hearts_q - 1'b1;
          safe_q <= SafeTicks;
          hit_q <= 1'b1;
        end
      end
    end
  end

  assign hearts_o = hearts_q;
  assign hit_o = hit_q;
  assign blink_o = safe_q[2];

endmodule

`default_nettype wire
