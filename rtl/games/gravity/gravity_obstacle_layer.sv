`default_nettype none

// Draws the obstacles. Only one is tested at each pixel: the next one along this line. The slots
// are searched before a line starts, and again as the scan leaves an obstacle.
module gravity_obstacle_layer
  import vga_pkg::*;
  import gravity_pkg::*;
(
    input  wire logic                      clk_i,        // pixel clock
    input  wire obstacle_t [Obstacles-1:0] obstacles_i,  // all slots
    input  wire logic                      slide_i,      // fault: tile from the corner of the screen
    input  wire coord_t                    x_i,          // the position being scanned
    input  wire coord_t                    y_i,          // its line
    output      pixel_t                    pixel_o       // one clock later
);

  localparam coord_t Tile = 30;
  localparam coord_t LineEnd = coord_t'(HTotal - 1);

  logic [11:0] textures[4*Tile*Tile];  // one below another
  initial $readmemh("textures.mem", textures);

  // The part of the line that the next obstacle covers. With none, it is empty and ends the line.
  coord_t first_q = '1;
  coord_t last_q = LineEnd;
  coord_t origin_q = '0;  // the x at which its tiling starts
  logic [11:0] row_q = '0;  // the address of its row of the texture
  pixel_t pixel_q = '0;

  // Above an obstacle the difference wraps round to a large number.
  function automatic logic on_line(coord_t y, row_t top, logic [7:0] height);
    return coord_t'(y - coord_t'(top)) < coord_t'(height);
  endfunction

  function automatic logic [11:0] in_tile(coord_t distance);
    return {2'b00, distance % Tile};
  endfunction

  always_ff @(posedge clk_i) begin
    pixel_q <= '0;
    if (x_i >= first_q) pixel_q <= {1'b1, textures[row_q+in_tile(x_i-origin_q)]};

    if (x_i == last_q) begin
      automatic coord_t x = x_i == LineEnd ? '0 : x_i + 1'b1;
      automatic coord_t y = x_i == LineEnd ? y_i + 1'b1 : y_i;
      automatic logic signed [10:0] left = 11'(ScreenWidth);
      automatic logic [3:0] next = '0;
      for (int i = 0; i < Obstacles; i++) begin
        if (obstacles_i[i].active && on_line(y, obstacles_i[i].y, obstacles_i[i].height)
            && right_edge(obstacles_i[i].x, obstacles_i[i].width) > $signed(11'(x))
            && obstacles_i[i].x < left) begin
          left = obstacles_i[i].x;
          next = 4'(i);
        end
      end
      if (left == 11'(ScreenWidth)) begin
        first_q <= '1;
        last_q  <= LineEnd;
      end else begin
        automatic coord_t down = slide_i ? y : y - coord_t'(obstacles_i[next].y);
        first_q <= left < 0 ? '0 : coord_t'(left);
        last_q <= coord_t'(right_edge(left, obstacles_i[next].width) - 1'b1);
        origin_q <= slide_i ? '0 : coord_t'(left);
        row_q <= (obstacles_i[next].kind * 12'(Tile) + in_tile(down)) * 12'(Tile);
      end
    end
  end

  assign pixel_o = pixel_q;

endmodule

`default_nettype wire
