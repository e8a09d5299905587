`default_nettype none

// Writes the inputs and outputs of every circuit on the monitor, large enough for a lecture room.
module logic_lab_picture
  import vga_pkg::*;
(
    input  wire logic            clk_i,       // pixel clock
    input  wire logic [15:0]     switches_i,  // SW15 to SW0
    input  wire logic [ 3:0]     gates_i,     // AND, OR, XOR, NAND
    input  wire logic [ 1:0]     adder_i,     // the full adder's carry and sum
    input  wire logic [ 4:0]     total_i,     // the ripple adder's result
    input  wire logic            q_i,         // the flip-flop
    input  wire logic [1:0][3:0] counts_i,    // raw, then debounced
    output      rgb_t            rgb_o,       // to the pins
    output      logic            hsync_no,    // to the pin
    output      logic            vsync_no     // to the pin
);

  localparam int Lines = 8, Length = 18;
  localparam int Tops[Lines] = '{24, 80, 124, 180, 244, 308, 372, 424};
  localparam rgb_t Inks[Lines] = '{
      12'hFFF, 12'hFD4, 12'hFD4, 12'h6E9, 12'h6E9, 12'hF9C, 12'h6CF, 12'h6CF
  };
  localparam rgb_t Paper = 12'h123;

  function automatic logic [7:0] level(logic high);
    return high ? "1" : "0";
  endfunction

  function automatic logic [31:0] binary(logic [3:0] bits);
    return {level(bits[3]), level(bits[2]), level(bits[1]), level(bits[0])};
  endfunction

  function automatic logic [7:0] hex(logic [3:0] bits);
    return bits < 10 ? "0" + 8'(bits) : "A" + 8'(bits) - 8'd10;
  endfunction

  function automatic logic [8*Length-1:0] words(int line);
    logic [15:0] sw = switches_i;
    case (line)
      0: return {"A=", level(sw[2]), "    B=", level(sw[1]), "   C=", level(sw[0]), "  "};
      1: return {"AND=", level(gates_i[3]), "     OR=", level(gates_i[2]), "    "};
      2: return {"XOR=", level(gates_i[1]), "   NAND=", level(gates_i[0]), "    "};
      3: return {"CARRY=", level(adder_i[1]), "  SUM=", level(adder_i[0]), "    "};
      4: return {
        binary(sw[15:12]), "+", binary(sw[11:8]), "=", level(total_i[4]), binary(total_i[3:0]), "   "
      };
      5: return {"DIGIT ", binary(sw[7:4]), " = ", hex(sw[7:4]), "    "};
      6: return {"D=", level(sw[3]), "    Q=", level(q_i), "        "};
      default: return {"RAW=", hex(counts_i[1]), "  DEBOUNCED=", hex(counts_i[0])};
    endcase
  endfunction

  coord_t x, y;
  logic visible, line_clk, lit;

  vga_timing #(.Latency(2)) timing (
      .clk_i,
      .enable_i (1'b1),
      .x_o      (x),
      .y_o      (y),
      .visible_o(visible),
      .hsync_no,
      .vsync_no
  );
  slow_clock line_gate (.clk_i, .enable_i(x == coord_t'(HSyncStart)), .clk_o(line_clk));

  // One label draws all the lines of text. It gets each just before the beam arrives there.
  logic [8*Length-1:0] text_q = {Length{" "}};
  coord_t row_q = '0;  // of the beam, below the top of that text
  rgb_t ink_q = '0;

  always_ff @(posedge line_clk) begin
    row_q <= row_q + 1'b1;
    for (int i = 0; i < Lines; i++) begin
      if (y == coord_t'(Tops[i] - 1)) begin
        text_q <= words(i);
        row_q  <= '0;
        ink_q  <= Inks[i];
      end
    end
  end

  text_label #(.Left(32), .Scale(4), .Length(Length)) label (
      .clk_i, .show_i(visible), .text_i(text_q), .x_i(x), .y_i(row_q), .lit_o(lit)
  );

  logic visible_q = 1'b0;
  rgb_t rgb_q = '0;

  always_ff @(posedge clk_i) begin
    rgb_q <= lit ? ink_q : visible_q ? Paper : '0;
    visible_q <= visible;
  end

  assign rgb_o = rgb_q;

endmodule

`default_nettype wire
