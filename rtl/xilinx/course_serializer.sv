// A stand-in for the course's P2S and LEDP2S: sends a word to a chain of shift registers.
module course_serializer #(
    parameter int Width = 64,
    parameter bit TopFirst = 0  // otherwise bit 0 goes first
) (
    input  logic             clk_i,      // each bit takes two of its cycles
    input  logic             reset_i,    // gives up the word being sent
    input  logic             start_i,    // a rising edge sends the word
    input  logic [Width-1:0] data_i,     // taken at the start
    output logic             clk_o,      // the chain's clock; rests low
    output logic             clear_no,   // the chain is never cleared
    output logic             data_o,     // steady round the rising edge of clk_o
    output logic             enable_o    // powers the lamps; low while they shift
);

  logic [Width-1:0] shift_q = '0;
  logic [15:0] left_q = '0;
  logic start_q = 1'b0, clk_q = 1'b0;

  always_ff @(posedge clk_i) begin
    start_q <= start_i;
    if (reset_i) begin
      left_q <= '0;
      clk_q  <= 1'b0;
    end else if (left_q != '0) begin
      clk_q <= !clk_q;
      if (clk_q) begin
        shift_q <= TopFirst ? shift_q << 1 : shift_q >> 1;
        left_q  <= left_q - 1'b1;
      end
    end else if (start_i && !start_q) begin
      shift_q <= data_i;
      left_q  <= 16'(Width);
    end
  end

  assign clk_o = clk_q;
  assign clear_no = 1'b1;
  assign data_o = TopFirst ? shift_q[Width-1] : shift_q[0];
  assign enable_o = left_q == '0;

endmodule
