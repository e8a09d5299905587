`default_nettype none

// Stacks the layers into the picture, and sees a collision as the beam passes over it.
// A position takes three clocks to reach the pins: address, ROM, colour.
module dino_picture
  import vga_pkg::*;
  import dino_pkg::*;
(
    input  wire logic       clk_i,         // pixel clock
    input  wire logic       no_latency_i,  // fault: address the ROMs as if they answered at once
    input  wire logic       half_clock_i,  // fault: scan at half the rate
    input  wire state_e     state_i,       // picks the banner
    input  wire world_t     world_i,       // everything that moves
    input  wire score_t     score_i,       // this run
    input  wire score_t     best_i,        // the best since reset
    input  wire logic [3:0] sky_i,         // the background's grey
    output      logic       touch_o,       // in this picture, the runner and an obstacle share a pixel
    output      rgb_t       rgb_o,         // to the pins
    output      logic       hsync_no,      // to the pin
    output      logic       vsync_no       // to the pin
);

  // Just above the highest jump, so that the copy is still fresh when the beam finds a collision.
  localparam coord_t CopyLine = 176;

  // Clear, outline, body, trim. Each shows against white and against black.
  localparam rgb_t RunnerInks[4] = '{12'h000, 12'h412, 12'hF82, 12'hFEB};
  localparam rgb_t ObstacleInks[4] = '{12'h000, 12'h133, 12'h3B6, 12'hD5B};
  localparam rgb_t HorizonInks[4] = '{12'h000, 12'hDCE, 12'hEBB, 12'hFD5};
  localparam rgb_t CloudInk = 12'hBDF, GroundInk = 12'hDA6, CaptionInk = 12'hC52;

  // Below the horizon the background is sand, in bands that grow darker and wider as they come nearer.
  function automatic rgb_t background_of(coord_t line, rgb_t sky);
    if (line < 339) return sky;
    if (line < 356) return 12'hFEB;
    if (line < 380) return 12'hFEA;
    if (line < 420) return 12'hFD9;
    return 12'hEC8;
  endfunction

  coord_t ahead_x, y, next_y;
  coord_t x_q = '0;
  logic ahead_visible, line_clk;
  logic scan_q = 1'b1;

  vga_timing #(.Latency(3)) timing (
      .clk_i,
      .enable_i (scan_q),
      .x_o      (ahead_x),
      .y_o      (y),
      .visible_o(ahead_visible),
      .hsync_no,
      .vsync_no
  );

  slow_clock line_gate (
      .clk_i,
      .enable_i(scan_q && ahead_x == coord_t'(HSyncStart)),
      .clk_o   (line_clk)
  );

  assign next_y = y + 1'b1;  // wrong only for line 0, which is all sky

  // What does not move is copied between two pictures.
  state_e state_q = FROZEN;
  score_t score_q = '0, best_q = '0;
  rgb_t sky_q = '1;

  always_ff @(posedge line_clk) begin
    if (y == coord_t'(VSyncStart)) begin
      state_q <= state_i;
      score_q <= score_i;
      best_q  <= best_i;
      sky_q   <= {3{sky_i}};
    end
  end

  rgb_t background_q = '1;

  always_ff @(posedge line_clk) background_q <= background_of(y == coord_t'(VTotal - 1) ? '0 : next_y, sky_q);

  logic [1:0] banner, runner, obstacle, horizon;
  logic cloud, ground, caption, alive;

  dino_layers layers (
      .clk_i,
      .line_clk_i(line_clk),
      .copy_i    (y == CopyLine),
      .state_i   (state_q),
      .world_i,
      .next_y_i  (next_y),
      .x_i       (x_q),
      .ahead_x_i (ahead_x),
      .no_latency_i,
      .banner_o  (banner),
      .runner_o  (runner),
      .obstacle_o(obstacle),
      .cloud_o   (cloud),
      .ground_o  (ground),
      .horizon_o (horizon),
      .alive_o   (alive)
  );

  dino_captions captions (
      .clk_i,
      .prompt_i(state_q == FROZEN || state_q == OVER),
      .score_i (score_q),
      .best_i  (best_q),
      .x_i     (x_q),
      .y_i     (y),
      .lit_o   (caption)
  );

  logic [1:0] visible_q = '0;  // one and two clocks after ahead_visible
  logic touch_q = 1'b0;
  rgb_t rgb_q = '0;

  // The inks belong to the column before x_q.
  always_ff @(posedge clk_i) begin
    if (!visible_q[1]) begin
      rgb_q <= '0;
      if (y == CopyLine) touch_q <= 1'b0;
    end else if ((banner | runner | obstacle | horizon | 2'(cloud) | 2'(ground) | 2'(caption)) == '0) begin
      rgb_q <= background_q;
    end else if (coord_t'(x_q - coord_t'(FieldLeft + 1)) >= coord_t'(FieldWidth)) begin
      rgb_q <= background_q;
    end else if (banner != '0) begin
      rgb_q <= RunnerInks[banner];
    end else if (runner != '0) begin
      rgb_q <= RunnerInks[runner];
      if (obstacle != '0 && alive) touch_q <= 1'b1;
    end else if (obstacle != '0) begin
      rgb_q <= ObstacleInks[obstacle];
    end else if (cloud) begin
      rgb_q <= CloudInk;
    end else if (ground) begin
      rgb_q <= GroundInk;
    end else if (horizon != '0) begin
      rgb_q <= HorizonInks[horizon];
    end else begin
      rgb_q <= CaptionInk;
    end
    visible_q <= {visible_q[0], ahead_visible};
    x_q <= ahead_x;
    scan_q <= !(half_clock_i && scan_q);
  end

  assign touch_o = touch_q;
  assign rgb_o   = rgb_q;

endmodule

`default_nettype wire
