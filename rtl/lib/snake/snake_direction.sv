`default_nettype none

// The direction machine, in the textbook's three blocks. It turns once a step at most, or two quick
// turns would send the head into its own neck. A second turn waits for the next step.
module snake_direction
  import snake_pkg::*;
#(
    parameter direction_e Start = RIGHT  // or STOP, to lie facing right until the first key
) (
    input  wire logic       clk_i,        // game clock
    input  wire logic       restart_i,    // back to Start
    input  wire direction_e press_i,      // a key, for one clock; otherwise STOP
    input  wire logic       step_i,       // the snake moves on this clock
    input  wire place_t     head_i,       // where the head is
    output      direction_e direction_o,  // where it is going
    output      place_t     ahead_o       // the cell that it enters next
);

  direction_e direction_q = Start, direction_d;
  direction_e waiting_q = STOP, waiting_d;  // the turn to make next
  logic turned_q = 1'b0, turned_d;  // since the last step

  // 1. State register
  always_ff @(posedge clk_i) begin
    direction_q <= restart_i ? Start : direction_d;
    waiting_q   <= restart_i ? STOP : waiting_d;
    turned_q    <= restart_i ? 1'b0 : turned_d;
  end

  // 2. Next state
  always_comb begin
    direction_d = direction_q;
    waiting_d   = waiting_q;
    turned_d    = turned_q && !step_i;
    if (waiting_q != STOP && !turned_q) begin
      direction_d = waiting_q;
      waiting_d   = STOP;
      turned_d    = 1'b1;
    end
    unique case (direction_d)
      UP, DOWN:    if (press_i == LEFT || press_i == RIGHT) waiting_d = press_i;
      LEFT, RIGHT: if (press_i == UP || press_i == DOWN) waiting_d = press_i;
      default:     if (press_i != LEFT) waiting_d = press_i;
    endcase
  end

  // 3. Outputs
  always_comb begin
    direction_o = direction_q;
    ahead_o = head_i;
    unique case (direction_q)
      UP:      ahead_o.y = head_i.y - 1'b1;
      DOWN:    ahead_o.y = head_i.y + 1'b1;
      LEFT:    ahead_o.x = head_i.x - 1'b1;
      RIGHT:   ahead_o.x = head_i.x + 1'b1;
      default: ;
    endcase
  end

endmodule

`default_nettype wire
