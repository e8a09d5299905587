`default_nettype none

// The game may step in the middle of a picture. So the picture is drawn from a copy of the state,
// which changes only during vertical sync.
module gravity_snapshot
  import gravity_pkg::*;
(
    input  wire logic   clk_i,     // line clock
    input  wire logic   vsync_ni,  // low during vertical sync
    input  wire logic   tear_i,    // fault: let the live state through on every line
    input  wire scene_t live_i,    // from the game
    output      scene_t shown_o    // to the picture
);

  scene_t shown_q = '{mode: TITLE, player_y: row_t'(PlayerStartY), default: '0};

  always_ff @(posedge clk_i) begin
    if (!vsync_ni || tear_i) shown_q <= live_i;
  end

  assign shown_o = shown_q;

endmodule

`default_nettype wire
