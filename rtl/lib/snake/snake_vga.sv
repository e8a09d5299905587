`default_nettype none

// Scans the screen and puts its colours on the pins, black outside the picture.
module snake_vga
  import vga_pkg::*;
  import snake_pkg::*;
(
    input  wire logic    clk_i,      // pixel clock
    output      coord_t  x_o,        // the position being scanned
    output      coord_t  y_o,        // its line
    output      logic    visible_o,  // it is in the picture
    input  wire colour_e colour_i,   // for the position of two clocks ago
    output      colour_e colour_o,   // to the pins
    output      logic    hsync_no,   // to the pin
    output      logic    vsync_no    // to the pin
);

  vga_timing #(.Latency(3)) timing (.clk_i, .enable_i(1'b1), .x_o, .y_o, .visible_o, .hsync_no, .vsync_no);

  logic [1:0] visible_q = '0;
  colour_e colour_q = BLACK;

  always_ff @(posedge clk_i) begin
    colour_q  <= visible_q[1] ? colour_i : BLACK;
    visible_q <= {visible_q[0], visible_o};
  end

  assign colour_o = colour_q;

endmodule

`default_nettype wire
