// The five layers of sprites, each with its own ROM, so that all can be read on the same clock.
module dino_layers
  import vga_pkg::*;
  import dino_pkg::*;
(
    input  logic       clk_i,         // pixel clock
    input  logic       line_clk_i,    // one edge a line, in blanking
    input  logic       copy_i,        // copy the world at this edge
    input  state_e     state_i,       // picks the banner
    input  world_t     world_i,       // everything that moves
    input  coord_t     next_y_i,      // the line that follows that edge
    input  coord_t     x_i,           // the column being drawn
    input  coord_t     ahead_x_i,     // the column after it
    input  logic       no_latency_i,  // fault: address the ROMs with x_i
    output logic [1:0] banner_o,      // one clock later, the ink at x_i: title or GAME OVER
    output logic [1:0] runner_o,      // the runner's ink
    output logic [1:0] obstacle_o,    // an obstacle's ink
    output logic       cloud_o,       // a cloud's ink
    output logic       ground_o,      // the ground's ink
    output logic       alive_o        // the runner was copied before it crashed
);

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
      .runner_o   (runner),
      .obstacles_o(obstacles),
      .clouds_o   (clouds),
      .ground_o   (ground),
      .*
  );

  dino_layer #(
      .CellWidth(384), .CellHeight(48), .Cells(2), .File("banners.mem")
  ) banner_layer (.sprites_i(banner), .ink_o(banner_o), .*);

  dino_layer #(
      .CellWidth(59), .CellHeight(47), .Cells(6), .File("runner.mem")
  ) runner_layer (.sprites_i(runner), .ink_o(runner_o), .*);

  dino_layer #(
      .Slots(ObstacleSlots), .CellWidth(75), .CellHeight(50), .Cells(8), .File("obstacles.mem")
  ) obstacle_layer (.sprites_i(obstacles), .ink_o(obstacle_o), .*);

  dino_layer #(
      .Slots(CloudSlots), .Bits(1), .CellWidth(CloudWidth), .CellHeight(27), .File("cloud.mem")
  ) cloud_layer (.sprites_i(clouds), .ink_o(cloud_o), .*);

  dino_layer #(
      .Slots(2), .Bits(1), .CellWidth(FieldWidth), .CellHeight(14), .Cells(2), .File("ground.mem")
  ) ground_layer (.sprites_i(ground), .ink_o(ground_o), .*);

endmodule
