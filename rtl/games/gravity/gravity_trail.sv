`default_nettype none

// The particles behind the player. Every third tick a puff of five takes the next five slots.
module gravity_trail
  import gravity_pkg::*;
(
    input  wire logic                      clk_i,       // line clock
    input  wire logic                      clear_i,     // remove all particles
    input  wire logic                      step_i,      // one tick: they move and age
    input  wire logic                      running_i,   // the player is in play, and leaves new ones
    input  wire row_t                      player_y_i,  // the player's top edge
    input  wire speed_t                    speed_i,     // and its speed
    output      particle_t [Particles-1:0] trail_o      // all slots
);

  localparam int PuffSize = 5;
  localparam logic [3:0] Lives[PuffSize] = '{6, 8, 10, 8, 6};

  particle_t [Particles-1:0] slots_q = '0;
  logic [Particles-1:0] next_q = 1;  // one bit marks the first slot of the next puff
  logic [1:0] wait_q = '0;

  row_t drift;
  logic puff;

  assign drift = running_i ? row_t'(speed_t'(speed_i / 5'sd4)) : '0;
  assign puff  = running_i && wait_q == 2;

  always_ff @(posedge clk_i) begin
    if (clear_i) begin
      slots_q <= '0;
      next_q  <= 1;
      wait_q  <= '0;
    end else if (step_i) begin
      for (int i = 0; i < Particles; i++) begin
        automatic particle_t slot = slots_q[i];
        if (slot.life != 0) slot = {slot.x - 8'(ScrollSpeed), slot.y - drift, slot.life - 4'd1};
        for (int k = 0; k < PuffSize; k++) begin
          if (puff && next_q[(i+Particles-k)%Particles])
            slot = {8'(TrailX), player_y_i + row_t'(4 + 10 * k), Lives[k]};
        end
        slots_q[i] <= slot;
      end
      if (running_i) wait_q <= puff ? '0 : wait_q + 1'b1;
      if (puff) next_q <= next_q << PuffSize | next_q >> (Particles - PuffSize);
    end
  end

  assign trail_o = slots_q;

endmodule

`default_nettype wire
