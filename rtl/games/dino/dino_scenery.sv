`default_nettype none

// The ground, which moves with the world, and the clouds, which keep their own pace.
module dino_scenery
  import dino_pkg::*;
#(
    parameter int CloudHz = 24  // pixels a second
) (
    input  wire logic                     clk_i,     // game clock
    input  wire logic                     rst_i,     // back to the first scene
    input  wire logic                     run_i,     // the clouds drift
    input  wire logic                     step_i,    // the ground moves one pixel
    input  wire logic    [           9:0] random_i,  // for bumps, and for the clouds' places
    output      cloud_t  [CloudSlots-1:0] clouds_o,  // the clouds
    output      ground_t                  ground_o   // the ground
);

  localparam left_t EntryX = 640, ExitX = left_t'(-CloudWidth);
  localparam logic [7:0] HighestY = 200;
  localparam left_t Pitch = left_t'(CloudWidth + 114);

  // A cloud takes half a minute to cross, so the sky starts with some.
  localparam cloud_t [CloudSlots-1:0] FirstClouds = {
    {1'b0, 11'd0, 8'd0}, {1'b1, 11'd520, 8'd214}, {1'b1, 11'd290, 8'd229}, {1'b1, 11'd70, 8'd203}
  };
  localparam ground_t FirstGround = '{scroll: '0, bumpy: 2'b01};

  logic drift;

  ticker #(.ClockHz(GameHz), .RateHz(CloudHz)) pace (.clk_i, .restart_i(!run_i), .tick_o(drift));

  cloud_t [CloudSlots-1:0] clouds_q = FirstClouds;
  logic [1:0] newest_q = 2'd2;
  ground_t ground_q = FirstGround;

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      clouds_q <= FirstClouds;
      newest_q <= 2'd2;
    end else if (drift) begin
      for (int i = 0; i < CloudSlots; i++) begin
        if (clouds_q[i].active) begin
          clouds_q[i].active <= clouds_q[i].x - 11'sd1 != ExitX;
          clouds_q[i].x <= clouds_q[i].x - 11'sd1;
        end
      end
      // Once there is room, each pixel of drift has one chance in 32 of bringing a cloud.
      if (clouds_q[newest_q].x <= EntryX - Pitch && random_i[9:5] == '0) begin
        clouds_q[2'(newest_q+1'b1)] <= '{active: 1'b1, x: EntryX, y: HighestY + 8'(random_i[4:0])};
        newest_q <= newest_q + 1'b1;
      end
    end
  end

  always_ff @(posedge clk_i) begin
    if (rst_i) begin
      ground_q <= FirstGround;
    end else if (step_i) begin
      if (ground_q.scroll != 10'(FieldWidth - 1)) ground_q.scroll <= ground_q.scroll + 1'b1;
      else ground_q <= '{scroll: '0, bumpy: {random_i[0], ground_q.bumpy[1]}};
    end
  end

  assign clouds_o = clouds_q;
  assign ground_o = ground_q;

endmodule

`default_nettype wire
