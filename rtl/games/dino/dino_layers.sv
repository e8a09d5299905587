`default_nettype none

// The six layers of sprites, each with its own ROM, so that all can be read on the same clock.
module dino_layers
  import vga_pkg::*;
  import dino_pkg::*;
(
    input  wire logic       clk_i,         // pixel clock
    input  wire logic       line_clk_i,    // one edge a line, in blanking
    input  wire logic       copy_i,        // copy the world at this edge
    input  wire state_e     state_i,       // picks the banner
    input  wire world_t     world_i,       // everything that moves
    input  wire coord_t     next_y_i,      // the line that follows that edge
    input  wire coord_t     x_i,           // the column being drawn
    input  wire coord_t     ahead_x_i,     // the column after it
    input  wire logic       no_latency_i,  // fault: address the ROMs with x_i
    output      logic [1:0] banner_o,      // one clock later, the ink at x_i: title or GAME OVER
    output      logic [1:0] runner_o,      // the runner's ink
    output      logic [1:0] obstacle_o,    // an obstacle's ink
    output      logic       cloud_o,       // a cloud's ink
    output      logic       ground_o,      // the ground's ink
    output      logic [1:0] horizon_o,     // the ink of the far hills and the sun
    output      logic       alive_o        // the runner was copied before it crashed
);

  localparam sprite_t Horizon = '{active: 1'b1, picture: 0, left: 11'(FieldLeft), top: 279, width: 600, height: 60};

  sprite_t banner, runner;
  sprite_t [ObstacleSlots-1:0] obstacles;
  sprite_t [CloudSlots-1:0] clouds;
  sprite_t [1:0] ground;

  assign banner = '{
          active: state_i == FROZEN || state_i == OVER,
          picture: 3'(state_i == OVER),
          left: 128,
          top: 104,
          width: 384,
          height: 48
      };
  assign alive_o = runner.picture != DEAD;

  dino_scene scene (
      .line_clk_i,
      .copy_i,
      .world_i,
      .runner_o   (runner),
      .obstacles_o(obstacles),
      .clouds_o   (clouds),
      .ground_o   (ground)
  );

  dino_layer #(
      .CellWidth(384), .CellHeight(48), .Cells(2), .File("banners.mem")
  ) banner_layer (
      .clk_i,
      .line_clk_i,
      .sprites_i(banner),
      .next_y_i,
      .x_i,
      .ahead_x_i,
      .no_latency_i,
      .ink_o    (banner_o)
  );

  dino_layer #(
      .CellWidth(59), .CellHeight(47), .Cells(6), .File("runner.mem")
  ) runner_layer (
      .clk_i,
      .line_clk_i,
      .sprites_i(runner),
      .next_y_i,
      .x_i,
      .ahead_x_i,
      .no_latency_i,
      .ink_o    (runner_o)
  );

  dino_layer #(
      .Slots(ObstacleSlots), .CellWidth(75), .CellHeight(50), .Cells(8), .File("obstacles.mem")
  ) obstacle_layer (
      .clk_i,
      .line_clk_i,
      .sprites_i(obstacles),
      .next_y_i,
      .x_i,
      .ahead_x_i,
      .no_latency_i,
      .ink_o    (obstacle_o)
  );

  dino_layer #(
      .Slots(CloudSlots), .Bits(1), .CellWidth(CloudWidth), .CellHeight(27), .File("cloud.mem")
  ) cloud_layer (
      .clk_i,
      .line_clk_i,
      .sprites_i(clouds),
      .next_y_i,
      .x_i,
      .ahead_x_i,
      .no_latency_i,
      .ink_o    (cloud_o)
  );

  dino_layer #(
      .Slots(2), .Bits(1), .CellWidth(FieldWidth), .CellHeight(14), .Cells(2), .File("ground.mem")
  ) ground_layer (
      .clk_i,
      .line_clk_i,
      .sprites_i(ground),
      .next_y_i,
      .x_i,
      .ahead_x_i,
      .no_latency_i,
      .ink_o    (ground_o)
  );

  dino_layer #(
      .CellWidth(FieldWidth), .CellHeight(60), .File("horizon.mem")
  ) horizon_layer (
      .clk_i,
      .line_clk_i,
      .sprites_i(Horizon),
      .next_y_i,
      .x_i,
      .ahead_x_i,
      .no_latency_i,
      .ink_o    (horizon_o)
  );

endmodule

`default_nettype wire
