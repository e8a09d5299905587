// The picture, in two clocks: each layer looks up its pixel, then the topmost opaque one wins.
module gravity_picture
  import vga_pkg::*;
  import gravity_pkg::*;
(
    input  logic   clk_i,      // pixel clock
    input  scene_t scene_i,    // what to draw
    input  logic   slide_i,    // fault: textures stick to the screen
    input  coord_t x_i,        // the position being scanned
    input  coord_t y_i,        // its line
    input  logic   visible_i,  // it is in the picture
    output rgb_t   rgb_o       // two clocks later
);

  localparam int HeartSize = 18;

  pixel_t title, over, pause, hearts, player, obstacle, trail, landscape;
  logic on_score;

  gravity_sprite #(
      .File("title.mem"), .Width(320), .Height(240), .Scale(2)
  ) title_layer (.*, .show_i(scene_i.mode == TITLE), .top_i('0), .pose_i('0), .pixel_o(title));

  number_label #(
      .Left(258), .Top(274), .Scale(4)
  ) score_layer (.*, .show_i(scene_i.mode == OVER), .digits_i(scene_i.score), .lit_o(on_score));

  gravity_sprite #(
      .File("over.mem"), .Width(100), .Height(100), .Scale(2), .Left(220)
  ) over_layer (.*, .show_i(scene_i.mode == OVER), .top_i(10'd140), .pose_i('0), .pixel_o(over));

  gravity_sprite #(
      .File("pause.mem"), .Width(100), .Height(32), .Scale(2), .Left(220)
  ) pause_layer (.*, .show_i(scene_i.mode == PAUSE), .top_i(10'd208), .pose_i('0), .pixel_o(pause));

  gravity_sprite #(
      .File("hearts.mem"), .Width(5 * HeartSize), .Height(HeartSize)
  ) hearts_layer (
      .*, .show_i(x_i < coord_t'(scene_i.hearts * HeartSize)), .top_i(coord_t'(Floor)),
      .pose_i('0), .pixel_o(hearts)
  );

  gravity_sprite #(
      .File("player.mem"), .Width(PlayerSize), .Height(PlayerSize), .Poses(8), .Left(PlayerX)
  ) player_layer (
      .*, .show_i(!scene_i.blink), .top_i(coord_t'(scene_i.player_y)),
      .pose_i(scene_i.pose), .pixel_o(player)
  );

  gravity_obstacle_layer obstacle_layer (.*, .obstacles_i(scene_i.obstacles), .pixel_o(obstacle));

  gravity_trail_layer trail_layer (.*, .trail_i(scene_i.trail), .pixel_o(trail));

  gravity_sprite #(
      .File("landscape.mem"), .Width(320), .Height(220), .Scale(2)
  ) landscape_layer (
      .*, .show_i(visible_i), .top_i(coord_t'(Ceiling)), .pose_i('0), .pixel_o(landscape)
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
