// A lock that opens when three switches are raised in the right order: SW1, SW2 and then SW0.
module lock (
    input  wire       clk,       // 100 MHz
    input  wire [2:0] switches,  // SW2 to SW0
    output wire       open,      // D1
    output wire       alarm      // D8
);

  localparam [2:0] LOCKED = 0, FIRST = 1, SECOND = 2, OPEN = 3, ALARM = 4;

  // A switch can move at any moment. Two flip-flops bring it in step with the clock.
  reg [2:0] sampled = 0;
  reg [2:0] code = 0;

  always @(posedge clk) begin
    sampled <= switches;
    code    <= sampled;
  end

  // 1. The state register
  reg [2:0] state = LOCKED;
  reg [2:0] next;

  always @(posedge clk) state <= next;

  // 2. The next state. Lowering the last switch goes one state back, so a bouncing contact does no harm.
  always @* begin
    next = state;
    case (state)
      LOCKED: begin
        if (code == 3'b010) next = FIRST;
        else if (code != 3'b000) next = ALARM;
      end
      FIRST: begin
        if (code == 3'b110) next = SECOND;
        else if (code == 3'b000) next = LOCKED;
        else if (code != 3'b010) next = ALARM;
      end
      SECOND: begin
        if (code == 3'b111) next = OPEN;
        else if (code == 3'b010) next = FIRST;
        else if (code != 3'b110) next = ALARM;
      end
      OPEN, ALARM: if (code == 3'b000) next = LOCKED;
      default: next = LOCKED;
    endcase
  end

  // 3. The outputs
  assign open  = state == OPEN;
  assign alarm = state == ALARM;

endmodule
