`default_nettype none

// Draws the field from a sheet of 8x5 tiles, tiles.mem. There is no frame buffer: as the beam enters
// each cell, the cubes are searched for it. The tiles, in reading order:
//    0 to 15  body, by the heading in (times 4) and the heading out
//   16 to 19  head, by heading
//   20 to 23  dead head, by heading
//   24 to 27  tail, by the heading out
//   28 to 30  food, wall, and the plate in the top wall that carries the score
//   32 to 39  ground: four kinds of a light square, then four of a dark one
module snake_tiles
  import vga_pkg::*;
  import snake_pkg::*;
#(
    parameter int MaxLength  = 16,
    parameter int CellWidth  = 16,
    parameter int CellHeight = 16,
    parameter bit Walled     = 1'b1
) (
    input  wire logic                    clk_i,          // pixel clock
    input  wire logic                    game_clk_i,     // the clock of the inputs from cubes_i down
    input  wire coord_t                  x_i,            // the position being scanned
    input  wire coord_t                  y_i,            // its line
    input  wire logic                    visible_i,      // it is in the picture
    input  wire cube_t   [MaxLength-1:0] cubes_i,        // head first
    input  wire length_t                 length_i,       // how many to draw; 0 hides the snake
    input  wire logic                    dead_i,         // cross out its eyes
    input  wire logic                    striped_i,      // green, blue and magenta cubes in turn
    input  wire place_t                  food_i,         // where the food is
    input  wire logic                    show_food_i,    // draw it
    input  wire logic                    fault_ghost_i,  // gather row and column hits apart
    output      colour_e                 colour_o        // two clocks after the position
);

  localparam int SheetWidth = 8 * CellWidth;
  localparam int SheetPixels = SheetWidth * 5 * CellHeight;
  localparam place_t LastCell = {6'(ScreenWidth / CellWidth - 1), 6'(ScreenHeight / CellHeight - 1)};

  typedef logic [$clog2(SheetPixels)-1:0] address_t;
  typedef logic [5:0] tile_t;
  localparam tile_t LoneCube = 1, Head = 16, DeadHead = 20, Tail = 24, Food = 28, Wall = 29, Plate = 30, Ground = 32;
  localparam logic [5:0] PlateLeft = 14, PlateRight = 25;

  // The ground is chequered in squares of 2x2 cells. A few cells have a plant, at places that only look random.
  function automatic tile_t ground_at(place_t at);
    logic [5:0] mixed = at.x * at.x + at.x * at.y * 6'd7 + at.y * 6'd11;
    logic [1:0] plant = mixed[5:2] == 4'd3 || mixed[5:2] == 4'd9 ? mixed[1:0] : 2'd0;
    return Ground + tile_t'({at.x[1] != at.y[1], plant});
  endfunction

  // Copies taken between pictures, so that a step never tears the snake in two.
  cube_t [MaxLength-1:0] cubes_q = '0;
  length_t length_q = '0;
  place_t food_q = '0;

  always_ff @(posedge game_clk_i) begin
    if (y_i >= coord_t'(ScreenHeight)) {cubes_q, length_q, food_q} <= {cubes_i, length_i, food_i};
  end

  address_t address_q = '0;
  colour_e skin_q = GREEN, late_skin_q = GREEN;  // stands in for the green of a tile

  always_ff @(posedge clk_i) begin
    late_skin_q <= skin_q;
    if (x_i % coord_t'(CellWidth) != 0) begin
      address_q <= address_q + 1'b1;
    end else if (visible_i) begin
      automatic place_t here = {6'(x_i / coord_t'(CellWidth)), 6'(y_i / coord_t'(CellHeight))};
      automatic tile_t tile = ground_at(here);
      automatic logic row_hit = 1'b0, column_hit = 1'b0;

      if (Walled && (here.x == 0 || here.y == 0 || here.x == LastCell.x || here.y == LastCell.y)) tile = Wall;
      if (Walled && here.y == 0 && here.x >= PlateLeft && here.x <= PlateRight) tile = Plate;
      if (show_food_i && here == food_q) tile = Food;

      if (fault_ghost_i) begin
        for (int i = 0; i < MaxLength; i++) begin
          row_hit |= length_t'(i) < length_q && cubes_q[i].at.y == here.y;
          column_hit |= length_t'(i) < length_q && cubes_q[i].at.x == here.x;
        end
        if (row_hit && column_hit) tile = LoneCube;
      end

      skin_q <= GREEN;
      for (int i = 1; i < MaxLength; i++) begin
        if (cubes_q[i].at == here && length_t'(i) < length_q) begin
          tile = length_t'(i + 1) == length_q ? Tail : tile_t'(cubes_q[i].heading) << 2;
          tile += tile_t'(cubes_q[i-1].heading);
          if (striped_i) skin_q <= i % 3 == 0 ? GREEN : i % 3 == 1 ? BLUE : MAGENTA;
        end
      end
      if (cubes_q[0].at == here && length_q != 0) begin
        tile = (dead_i ? DeadHead : Head) + tile_t'(cubes_q[0].heading);
      end

      address_q <= address_t'((int'(tile[5:3]) * CellHeight + int'(y_i) % CellHeight) * SheetWidth
                              + int'(tile[2:0]) * CellWidth);
    end
  end

  logic [2:0] pixel;

  rom #(.Width(3), .Depth(SheetPixels), .File("tiles.mem")) sheet (
      .clk_i,
      .enable_i (1'b1),
      .address_i(address_q),
      .data_o   (pixel)
  );

  assign colour_o = pixel == GREEN ? late_skin_q : colour_e'(pixel);

endmodule

`default_nettype wire
