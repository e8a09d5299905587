`default_nettype none

// Scans the 640x480 picture. It has no reset, so the monitor never loses its sync.
module vga_timing
  import vga_pkg::*;
#(
    // Pixels from a position on x_o to its colour on the pins. The syncs come this much later.
    parameter int Latency = 1
) (
    input  wire logic   clk_i,      // pixel clock
    input  wire logic   enable_i,   // move on by one pixel; tie to 1 for the full rate
    output      coord_t x_o,        // 0 to 799; the picture is 0 to 639
    output      coord_t y_o,        // 0 to 524; the picture is 0 to 479
    output      logic   visible_o,  // (x_o, y_o) is in the picture
    output      logic   hsync_no,   // to the pin, low during sync
    output      logic   vsync_no    // to the pin, low during sync; changes as hsync_no falls
);

  coord_t x_q = '0;
  coord_t y_q = '0;
  logic visible_q = 1'b1;
  logic hsync_nq = 1'b1;
  logic vsync_nq = 1'b1;

  always_ff @(posedge clk_i) begin
    if (enable_i) begin
      x_q <= x_q + 1'b1;
      if (x_q >= coord_t'(ScreenWidth - 1)) begin
        visible_q <= 1'b0;
        if (x_q == coord_t'(HSyncStart + Latency - 1)) begin
          hsync_nq <= 1'b0;
          vsync_nq <= !(y_q >= coord_t'(VSyncStart - 1) && y_q < coord_t'(VSyncEnd - 1));
        end else if (x_q == coord_t'(HSyncEnd + Latency - 1)) begin
          hsync_nq <= 1'b1;
        end else if (x_q == coord_t'(HTotal - 1)) begin
          x_q <= '0;
          y_q <= y_q == coord_t'(VTotal - 1) ? '0 : y_q + 1'b1;
          visible_q <= y_q == coord_t'(VTotal - 1) || y_q < coord_t'(ScreenHeight - 1);
        end
      end
    end
  end

  assign x_o = x_q;
  assign y_o = y_q;
  assign visible_o = visible_q;
  assign hsync_no = hsync_nq;
  assign vsync_no = vsync_nq;

endmodule

`default_nettype wire
