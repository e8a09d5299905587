// Draws the field from a sheet of 8x4 tiles, tiles.mem. There is no frame buffer: as the beam enters
// each cell, the cubes are searched for it. The tiles, in reading order:
//    0 to 15  body, by the heading in (times 4) and the heading out     24 to 27  tail, by heading out
//   16 to 19  head, by heading                                          28, 29    food, wall
//   20 to 23  dead head                                                 30, 31    ground, chequered
module snake_tiles
  import vga_pkg::*;
  import snake_pkg::*;
#(
    parameter int MaxLength  = 16,
    parameter int CellWidth  = 16,
    parameter int CellHeight = 16,
    parameter bit Walled     = 1'b1
) (
    input  logic                    clk_i,          // pixel clock
    input  logic                    game_clk_i,     // the clock of the inputs from cubes_i down
    input  coord_t                  x_i,            // the position being scanned
    input  coord_t                  y_i,            // its line
    input  logic                    visible_i,      // it is in the picture
    input  cube_t   [MaxLength-1:0] cubes_i,        // head first
    input  length_t                 length_i,       // how many to draw; 0 hides the snake
    input  logic                    dead_i,         // cross out its eyes
    input  logic                    striped_i,      // green, blue and magenta cubes in turn
    input  place_t                  food_i,         // where the food is
    input  logic                    show_food_i,    // draw it
    input  logic                    fault_ghost_i,  // gather row and column hits apart
    output colour_e                 colour_o        // two clocks after the position
);

  localparam int SheetWidth = 8 * CellWidth;
  localparam int SheetPixels = SheetWidth * 4 * CellHeight;
  localparam place_t LastCell = {6'(ScreenWidth / CellWidth - 1), 6'(ScreenHeight / CellHeight - 1)};

  typedef logic [$clog2(SheetPixels)-1:0] address_t;
  typedef logic [4:0] tile_t;
  localparam tile_t LoneCube = 1, Head = 16, DeadHead = 20, Tail = 24, Food = 28, Wall = 29, Ground = 30;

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
      automatic tile_t tile = Ground + tile_t'(here.x[0] != here.y[0]);
      automatic logic row_hit = 1'b0, column_hit = 1'b0;

      if (Walled && (here.x == 0 || here.y == 0 || here.x == LastCell.x || here.y == LastCell.y)) tile = Wall;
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

      address_q <= address_t'((int'(tile[4:3]) * CellHeight + int'(y_i) % CellHeight) * SheetWidth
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
