`default_nettype none

// Draws the trail. Particles are as wide as their step, so they keep to ten columns. In the
// blanking before a line, one slot is read on each clock, and entered in its column if it is there.
module gravity_trail_layer
  import vga_pkg::*;
  import gravity_pkg::*;
(
    input  wire logic                      clk_i,    // pixel clock
    input  wire particle_t [Particles-1:0] trail_i,  // all slots
    input  wire coord_t                    x_i,      // the position being scanned
    input  wire coord_t                    y_i,      // its line
    output      pixel_t                    pixel_o   // one clock later
);

  localparam int Size = 4;
  localparam int Columns = 10;
  localparam int Left = TrailX - Size / 2 - (Columns - 1) * Size;
  localparam logic [11:0] Colours[Columns] = '{  // for a life of 1 to 10
      12'h669, 12'h77A, 12'h88B, 12'h99C, 12'hAAD, 12'hBBE, 12'hCCF, 12'hDDF, 12'hEEF, 12'hFDD
  };

  logic [Columns-1:0][3:0] lives_q = '0;  // on this line, from the left
  pixel_t pixel_q = '0;

  always_ff @(posedge clk_i) begin
    pixel_q <= '0;
    if (coord_t'(x_i - coord_t'(Left)) < coord_t'(Columns * Size)) begin
      automatic logic [3:0] life = lives_q[(x_i-coord_t'(Left))/coord_t'(Size)];
      if (life != 0) pixel_q <= {1'b1, Colours[life-1]};
    end else if (coord_t'(x_i - coord_t'(HSyncStart)) < coord_t'(Particles)) begin
      automatic particle_t particle = trail_i[x_i-coord_t'(HSyncStart)];
      automatic coord_t down = y_i + 1'b1 - coord_t'(particle.y) + coord_t'(Size / 2);
      automatic logic [7:0] column = (particle.x - 8'(Left)) / 8'(Size);
      if (x_i == coord_t'(HSyncStart)) lives_q <= '0;
      if (particle.life != 0 && down < coord_t'(Size) && column < 8'(Columns))
        lives_q[column] <= particle.life;
    end
  end

  assign pixel_o = pixel_q;

endmodule

`default_nettype wire
