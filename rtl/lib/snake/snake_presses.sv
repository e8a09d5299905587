`default_nettype none

// Turns held arrow keys into single presses. Keys that go down together come out one a clock.
module snake_presses
  import snake_pkg::*;
(
    input  wire logic       clk_i,     // game clock
    input  wire arrows_t    arrows_i,  // debounced; 1 is held
    output      direction_e press_o    // a key, for one clock; otherwise STOP
);

  arrows_t seen_q = '0;
  direction_e press_q = STOP;

  always_ff @(posedge clk_i) begin
    seen_q <= seen_q & arrows_i;
    if (arrows_i.up && !seen_q.up) begin
      press_q   <= UP;
      seen_q.up <= 1'b1;
    end else if (arrows_i.down && !seen_q.down) begin
      press_q     <= DOWN;
      seen_q.down <= 1'b1;
    end else if (arrows_i.left && !seen_q.left) begin
      press_q     <= LEFT;
      seen_q.left <= 1'b1;
    end else if (arrows_i.right && !seen_q.right) begin
      press_q      <= RIGHT;
      seen_q.right <= 1'b1;
    end else begin
      press_q <= STOP;
    end
  end

  assign press_o = press_q;

endmodule

`default_nettype wire
