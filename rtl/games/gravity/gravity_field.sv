`default_nettype none

// The obstacles. They leave in the order in which they entered, so the slots are used in turn.
module gravity_field
  import gravity_pkg::*;
(
    input  wire logic                      clk_i,       // line clock
    input  wire logic                      clear_i,     // empty the field
    input  wire logic                      step_i,      // one tick of play
    input  wire shape_t                    shape_i,     // the next obstacle to enter
    input  wire logic      [          7:0] gap_i,       // pixels of travel after that one
    output      logic                      entered_o,   // it enters on this clock
    output      logic                      passed_o,    // one leaves on this clock, for a point
    output      obstacle_t [Obstacles-1:0] obstacles_o  // all slots
);

  localparam logic [7:0] FirstGap = 80;
  localparam int ExitX = -100;
  localparam logic [1:0] Kinds[Obstacles] = '{0, 2, 1, 3, 2, 0, 1, 3, 2, 1};

  obstacle_t [Obstacles-1:0] slots_q = '0;
  logic [3:0] next_q = '0;
  logic [7:0] gap_q = FirstGap;  // pixels until the next one is due
  logic due;
  logic [Obstacles-1:0] leaving;

  always_comb begin
    for (int i = 0; i < Obstacles; i++) begin
      leaving[i] = slots_q[i].active
          && right_edge(slots_q[i].x, slots_q[i].width) < 11'(ExitX + ScrollSpeed);
    end
  end

  assign due = gap_q <= 8'(ScrollSpeed);
  assign entered_o = step_i && due && !slots_q[next_q].active;
  assign passed_o = step_i && leaving != '0;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      slots_q <= '0;
      next_q  <= '0;
      gap_q   <= FirstGap;
    end else if (step_i) begin
      for (int i = 0; i < Obstacles; i++) begin
        if (leaving[i]) slots_q[i] <= '0;
        else if (slots_q[i].active) slots_q[i].x <= slots_q[i].x - 11'(ScrollSpeed);
        else if (entered_o && next_q == 4'(i))
          slots_q[i] <= {1'b1, 11'(vga_pkg::ScreenWidth), shape_i, Kinds[i]};
      end
      if (entered_o) begin
        next_q <= next_q == 4'(Obstacles - 1) ? '0 : next_q + 1'b1;
        gap_q  <= gap_i;
      end else if (!due) begin
        gap_q <= gap_q - 8'(ScrollSpeed);
      end
    end
  end

  assign obstacles_o = slots_q;

endmodule

`default_nettype wire
