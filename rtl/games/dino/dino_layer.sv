`default_nettype none

// Draws sprites that never overlap each other, from one sheet of cells stacked top to bottom.
// Between two lines it works out which of them cross the next line, and where their rows start.
module dino_layer
  import vga_pkg::*;
  import dino_pkg::*;
#(
    parameter int Slots      = 1,
    parameter int Bits       = 2,  // to a pixel; 0 is clear
    parameter int CellWidth  = 8,
    parameter int CellHeight = 8,
    parameter int Cells      = 1,
    parameter     File       = ""
) (
    input  wire logic                clk_i,         // pixel clock
    input  wire logic                line_clk_i,    // one edge a line, in blanking
    input  wire sprite_t [Slots-1:0] sprites_i,     // what to draw
    input  wire coord_t              next_y_i,      // the line that follows that edge
    input  wire coord_t              x_i,           // the column being drawn
    input  wire coord_t              ahead_x_i,     // the column after it, because the ROM takes a clock
    input  wire logic                no_latency_i,  // fault: address the ROM with x_i
    output      logic    [ Bits-1:0] ink_o          // one clock later: the pixel at x_i
);

  localparam int Depth = CellWidth * CellHeight * Cells;
  typedef logic [$clog2(Depth)-1:0] address_t;

  logic [Slots-1:0] crosses_q = '0;
  address_t row_start_q[Slots] = '{default: '0};

  // Above or left of a sprite, a difference wraps round to a large number.
  always_ff @(posedge line_clk_i) begin
    for (int i = 0; i < Slots; i++) begin
      automatic coord_t row = next_y_i - sprites_i[i].top;
      automatic coord_t sheet_row = coord_t'(sprites_i[i].picture) * coord_t'(CellHeight) + row;
      crosses_q[i]   <= sprites_i[i].active && row < coord_t'(sprites_i[i].height);
      row_start_q[i] <= address_t'(sheet_row * CellWidth);
    end
  end

  logic [Bits-1:0] sheet[Depth];
  address_t address_q = '0;
  logic [Bits-1:0] ink_q = '0;

  initial $readmemh(File, sheet);

  // The sheet is a block RAM: its word comes one clock after its address. Each line ends
  // clear, so on a line without sprites there is nothing to do.
  always_ff @(posedge clk_i) begin
    if (crosses_q != '0) begin
      automatic coord_t fetch_x = no_latency_i ? x_i : ahead_x_i;
      automatic logic covered = 1'b0;
      for (int i = 0; i < Slots; i++) begin
        if (crosses_q[i]) begin
          automatic logic [10:0] column = 11'(x_i) - sprites_i[i].left;
          automatic logic [10:0] fetched = 11'(fetch_x) - sprites_i[i].left;
          if (column < 11'(sprites_i[i].width)) covered = 1'b1;
          if (fetched < 11'(sprites_i[i].width)) address_q <= row_start_q[i] + address_t'(fetched);
        end
      end
      ink_q <= '0;
      if (covered && x_i < coord_t'(ScreenWidth)) ink_q <= sheet[address_q];
    end
  end

  assign ink_o = ink_q;

endmodule

`default_nettype wire
