`default_nettype none

// Reads a matrix of keys. One row at a time is pulled low, and a pressed key of that row pulls its
// column low with it. A press shows within 20 ms.
module key_scan #(
    parameter int ClockHz = 25_000_000,  // three times RowHz at least, to cover the synchronizer
    parameter int RowHz   = 1000,        // how often the next row takes its turn
    parameter int Rows    = 5,
    parameter int Columns = 4
) (
    input  wire logic                         clk_i,       // runs at ClockHz
    output      logic [   Rows-1:0]           rows_no,     // to the pins; 0 selects a row
    input  wire logic [Columns-1:0]           columns_ni,  // from the pins; 0 is pressed
    output      logic [Rows-1:0][Columns-1:0] keys_o       // [row][column], debounced; 1 is pressed
);

  logic next_row;
  logic [Columns-1:0] columns_n;

  ticker #(
      .ClockHz(ClockHz),
      .RateHz (RowHz)
  ) pace (
      .clk_i,
      .restart_i(1'b0),
      .tick_o   (next_row)
  );

  synchronizer #(
      .Width  (Columns),
      .Initial('1)
  ) column_sync (
      .clk_i,
      .async_i(columns_ni),
      .sync_o (columns_n)
  );

  logic [Rows-1:0] rows_nq = ~Rows'(1);
  logic [Rows-1:0][Columns-1:0] contacts_q = '0;

  // A row is read at the end of its turn, when the columns have long settled.
  always_ff @(posedge clk_i) begin
    if (next_row) begin
      for (int row = 0; row < Rows; row++) begin
        if (!rows_nq[row]) contacts_q[row] <= ~columns_n;
      end
      rows_nq <= {rows_nq[Rows-2:0], rows_nq[Rows-1]};
    end
  end

  assign rows_no = rows_nq;

  debounce #(
      .ClockHz(ClockHz),
      .Width  (Rows * Columns)
  ) settle (
      .clk_i,
      .noisy_i (contacts_q),
      .steady_o(keys_o)
  );

endmodule

`default_nettype wire
