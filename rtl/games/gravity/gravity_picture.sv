`default_nettype none

// The picture, in two clocks: each layer looks up its pixel, then the topmost opaque one wins.
module gravity_picture
  import vga_pkg::*;
  import gravity_pkg::*;
(
    input  wire logic   clk_i,      // pixel clock
    input  wire scene_t scene_i,    // what to draw
    input  wire logic   slide_i,    // fault: textures stick to the screen
    input  wire coord_t x_i,        // the position being scanned
    input  wire coord_t y_i,        // its line
    input  wire logic   visible_i,  // it is in the picture
    output      rgb_t   rgb_o       // two clocks later
);

  localparam int HeartSize = 18;

  pixel_t title, over, pause, hearts, player, obstacle, trail, landscape;
  logic on_score;

  gravity_sprite #(
      .File("title.mem"), .Width(320), .Height(240), .Scale(2)
  ) title_layer (
      .clk_i,
      .show_i (scene_i.mode == TITLE),
      .top_i  ('0),
      .pose_i ('0),
      .x_i,
      .y_i,
      .pixel_o(title)
  );

  number_label #(
      .Left(258), .Top(274), .Scale(4)
  ) score_layer (
      .clk_i,
      .show_i  (scene_i.mode == OVER),
      .digits_i(scene_i.score),
      .x_i,
      .y_i,
      .lit_o   (on_score)
  );

  gravity_sprite #(
      .File("over.mem"), .Width(100), .Height(100), .Scale(2), .Left(220)
  ) over_layer (
      .clk_i,
      .show_i (scene_i.mode == OVER),
      .top_i  (10'd140),
      .pose_i ('0),
      .x_i,
      .y_i,
      .pixel_o(over)
  );

  gravity_sprite #(
      .File("pause.mem"), .Width(100), .Height(32), .Scale(2), .Left(220)
  ) pause_layer (
      .clk_i,
      .show_i (scene_i.mode == PAUSE),
      .top_i  (10'd208),
      .pose_i ('0),
      .x_i,
      .y_i,
      .pixel_o(pause)
  );

  gravity_sprite #(
      .File("hearts.mem"), .Width(5 * HeartSize), .Height(HeartSize)
  ) hearts_layer (
      .clk_i,
      .show_i (x_i < coord_t'(scene_i.hearts * HeartSize)),
      .top_i  (coord_t'(Floor)),
      .pose_i ('0),
      .x_i,
      .y_i,
      .pixel_o(hearts)
  );

  gravity_sprite #(
      .File("player.mem"), .Width(PlayerSize), .Height(PlayerSize), .Poses(8), .Left(PlayerX)
  ) player_layer (
      .clk_i,
      .show_i (!scene_i.blink),
      .top_i  (coord_t'(scene_i.player_y)),
      .pose_i (scene_i.pose),
      .x_i,
      .y_i,
      .pixel_o(player)
  );

  gravity_obstacle_layer obstacle_layer (
      .clk_i,
      .obstacles_i(scene_i.obstacles),
      .slide_i,
      .x_i,
      .y_i,
      .pixel_o    (obstacle)
  );

  gravity_trail_layer trail_layer (
      .clk_i,
      .trail_i(scene_i.trail),
      .x_i,
      .y_i,
      .pixel_o(trail)
  );

  gravity_sprite #(
      .File("landscape.mem"), .Width(320), .Height(220), .Scale(2)
  ) landscape_layer (
      .clk_i,
      .show_i (visible_i),
      .top_i  (coord_t'(Ceiling)),
      .pose_i ('0),
      .x_i,
      .y_i,
      .pixel_o(landscape)
  );

  rgb_t rgb_q = '0;

  always_ff @(posedge clk_i) begin
    if (title.opaque) rgb_q <= title.colour;
    else if (on_score) rgb_q <= 12'hFFF;
    else if (over.opaque) rgb_q <= over.colour;
    else if (pause.opaque) rgb_q <= pause.colour;
    else if (hearts.opaque) rgb_q <= hearts.colour;
    else if (!landscape.opaque) rgb_q <= 12'h000;  // the borders, and blanking
    else if (player.opaque) rgb_q <= player.colour;
    else if (obstacle.opaque) rgb_q <= obstacle.colour;
    else if (trail.opaque) rgb_q <= trail.colour;
    else rgb_q <= landscape.colour;
  end

  assign rgb_o = rgb_q;

endmodule

`default_nettype wire
