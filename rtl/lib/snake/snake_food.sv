`default_nettype none

// Notices a meal and puts down the next food. A counter runs through the cells in reading order, one
// a clock, and the food takes the first free cell that the counter comes to after the meal.
// Meals are whole steps apart, so the clocks in a step must share no factor with the number of cells,
// or the food keeps to a few of them. That is why the game clocks have odd rates.
module snake_food
  import snake_pkg::*;
#(
    parameter int     MaxLength   = 16,
    parameter place_t TopLeft     = '{x: 1, y: 1},
    parameter place_t BottomRight = '{x: 38, y: 28},
    parameter place_t First       = '{x: 24, y: 10},
    parameter bit     DrawFirst   = 1'b0  // take the first food from the counter too
) (
    input  wire logic                    clk_i,            // game clock
    input  wire logic                    restart_i,        // back to the first food
    input  wire cube_t   [MaxLength-1:0] cubes_i,          // head first
    input  wire length_t                 length_i,         // how many belong to the snake
    input  wire logic                    fault_eaten_i,    // eaten_o lasts two clocks
    input  wire logic                    fault_counter_i,  // the body zeroes the counter
    output      place_t                  food_o,           // where the food is
    output      logic                    eaten_o           // high for one clock with each meal
);

  place_t counter_q = TopLeft;
  logic   on_body;

  snake_search #(.MaxLength(MaxLength)) search (
      .cubes_i,
      .count_i(length_i),
      .place_i(counter_q),
      .found_o(on_body)
  );

  always_ff @(posedge clk_i) begin
    if (counter_q == BottomRight || (fault_counter_i && on_body)) counter_q <= TopLeft;
    else if (counter_q.x == BottomRight.x) counter_q <= '{x: TopLeft.x, y: counter_q.y + 1'b1};
    else counter_q.x <= counter_q.x + 1'b1;
  end

  place_t food_q = First;
  logic   eaten_q = 1'b0;
  logic   placing_q = DrawFirst;

  always_ff @(posedge clk_i) begin
    if (restart_i) begin
      food_q    <= First;
      eaten_q   <= 1'b0;
      placing_q <= DrawFirst;
    end else begin
      // placing_q rises a clock after eaten_q, so until then the flag has to clear itself.
      eaten_q <= cubes_i[0].at == food_q && !placing_q && (!eaten_q || fault_eaten_i);
      if (eaten_q) begin
        placing_q <= 1'b1;
      end else if (placing_q && !on_body) begin
        food_q    <= counter_q;
        placing_q <= 1'b0;
      end
    end
  end

  assign food_o  = food_q;
  assign eaten_o = eaten_q;

endmodule

`default_nettype wire
