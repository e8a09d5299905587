`default_nettype none

// Copies the world into sprites once a picture, so that nothing moves while it is being drawn.
module dino_scene
  import dino_pkg::*;
(
    input  wire logic                        line_clk_i,   // one edge a line, in blanking
    input  wire logic                        copy_i,       // take the copy at this edge
    input  wire world_t                      world_i,      // the live state
    output      sprite_t                     runner_o,     // a cell of art/runner.png
    output      sprite_t [ObstacleSlots-1:0] obstacles_o,  // cells of art/obstacles.png
    output      sprite_t [   CloudSlots-1:0] clouds_o,     // art/cloud.png
    output      sprite_t [              1:0] ground_o      // cells of art/ground.png
);

  localparam logic [9:0] GroundY = 335;

  // The fields of a sprite are: active, picture, left, top, width, height.
  function automatic sprite_t runner_sprite(pose_e pose, logic [8:0] y);
    if (pose == DUCK_A || pose == DUCK_B) return '{1'b1, pose, 11'(RunnerX), 10'(y) + 17, 59, 30};
    return '{1'b1, pose, 11'(RunnerX), 10'(y), 44, 47};
  endfunction

  // The sheet holds three groups of small cacti, three of large ones, and the flyer twice.
  function automatic sprite_t obstacle_sprite(obstacle_t obstacle, logic wings_up);
    logic [2:0] count = 3'(obstacle.kind[1:0]);
    logic [9:0] flyer_bottom = count == 1 ? 350 : count == 2 ? 314 : 286;
    sprite_t s;
    unique case (obstacle.kind[3:2])
      SmallCacti: s = '{obstacle.active, count - 3'd1, 0, 10'(FeetY - 35), 10'd17 * count, 35};
      LargeCacti: s = '{obstacle.active, count + 3'd2, 0, 10'(FeetY - 50), 10'd25 * count, 50};
      default:    s = '{obstacle.active, {2'b11, wings_up}, 0, flyer_bottom - 40, 46, 40};
    endcase
    s.left = left_t'(obstacle.x) - left_t'(s.width);
    return s;
  endfunction

  function automatic sprite_t cloud_sprite(cloud_t cloud);
    return '{cloud.active, 0, cloud.x, 10'(cloud.y), 10'(CloudWidth), 27};
  endfunction

  function automatic sprite_t strip_sprite(ground_t ground, logic right);
    left_t left = left_t'(right ? FieldLeft + FieldWidth : FieldLeft) - left_t'(ground.scroll);
    return '{1'b1, 3'(ground.bumpy[right]), left, GroundY, 10'(FieldWidth), 14};
  endfunction

  sprite_t runner_q = '0;
  sprite_t [ObstacleSlots-1:0] obstacles_q = '0;
  sprite_t [CloudSlots-1:0] clouds_q = '0;
  sprite_t [1:0] ground_q = '0;

  always_ff @(posedge line_clk_i) begin
    if (copy_i) begin
      runner_q <= runner_sprite(world_i.pose, world_i.runner_y);
      for (int i = 0; i < ObstacleSlots; i++) begin
        obstacles_q[i] <= obstacle_sprite(world_i.obstacles[i], world_i.wings_up);
      end
      for (int i = 0; i < CloudSlots; i++) clouds_q[i] <= cloud_sprite(world_i.clouds[i]);
      for (int i = 0; i < 2; i++) ground_q[i] <= strip_sprite(world_i.ground, 1'(i));
    end
  end

  assign runner_o = runner_q;
  assign obstacles_o = obstacles_q;
  assign clouds_o = clouds_q;
  assign ground_o = ground_q;

endmodule

`default_nettype wire
