`default_nettype none

// Draws lots for obstacles and moves them to the left.
module dino_obstacles
  import dino_pkg::*;
#(
    parameter int GapUs = 720_000  // the least time between two: a little more than a jump
) (
    input  wire logic                          clk_i,      // game clock
    input  wire logic                          clear_i,    // remove them all
    input  wire logic                          step_i,     // the world moves one pixel
    input  wire logic      [             11:0] step_us_i,  // how long that took
    input  wire logic      [             15:0] random_i,   // picks the kind
    output      obstacle_t [ObstacleSlots-1:0] slots_o     // the obstacles
);

  localparam logic [9:0] EntryX = 700;
  localparam logic [5:0] NothingPixels = 53;
  localparam logic [3:0] Nothing = 0;

  // Of 60 lots, four go to each of the six groups of cacti, one to each flyer and 33 to nothing.
  function automatic logic [3:0] kind_of(logic [15:0] random);
    logic [5:0] lot = 6'(22'(random) * 22'd60 >> 16);
    if (lot < 12) return {SmallCacti, lot[3:2] + 2'd1};
    if (lot < 24) return {LargeCacti, lot[3:2] + 2'd2};
    if (lot < 27) return {Flyers, lot[1:0] + 2'd1};
    return Nothing;
  endfunction

  obstacle_t [ObstacleSlots-1:0] slots_q = '0;
  logic [1:0] next_slot_q = '0;  // they leave in the order in which they came
  logic [19:0] gap_us_q = 20'(GapUs);  // still to go after the last obstacle
  logic [5:0] empty_q = '0;  // pixels still to go after a draw of nothing

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      slots_q <= '0;
      next_slot_q <= '0;
      gap_us_q <= 20'(GapUs);
      empty_q <= '0;
    end else if (step_i) begin
      automatic logic [3:0] kind = kind_of(random_i);
      for (int i = 0; i < ObstacleSlots; i++) begin
        if (slots_q[i].active) begin
          slots_q[i].active <= slots_q[i].x > 1;
          slots_q[i].x <= slots_q[i].x - 1'b1;
        end
      end

      if (gap_us_q > 20'(step_us_i)) begin
        gap_us_q <= gap_us_q - 20'(step_us_i);
      end else if (empty_q != '0) begin
        empty_q <= empty_q - 1'b1;
      end else if (kind == Nothing) begin
        gap_us_q <= '0;
        empty_q  <= NothingPixels - 1'b1;
      end else begin
        slots_q[next_slot_q] <= '{active: 1'b1, kind: kind, x: EntryX};
        next_slot_q <= next_slot_q == 2'(ObstacleSlots - 1) ? '0 : next_slot_q + 1'b1;
        gap_us_q <= 20'(GapUs);
      end
    end
  end

  assign slots_o = slots_q;

endmodule

`default_nettype wire
