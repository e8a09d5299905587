// What the three snakes have in common.
package snake_pkg;

  // STOP also stands for "no key".
  typedef enum logic [2:0] {UP, DOWN, LEFT, RIGHT, STOP} direction_e;

  // Each level is twice as fast as the one before.
  typedef enum logic [1:0] {EASY, MEDIUM, HARD} level_e;

  typedef struct packed {logic up, down, left, right;} arrows_t;

  // A cell of the field. One step off the left or top edge wraps round to 63.
  typedef struct packed {logic [5:0] x, y;} place_t;

  typedef struct packed {
    direction_e heading;  // how the head moved into this cell; it gives the cube its shape
    place_t at;
  } cube_t;

  typedef logic [4:0] length_t;

  // One bit each of red, green and blue.
  typedef enum logic [2:0] {BLACK, BLUE, GREEN, CYAN, RED, MAGENTA, YELLOW, WHITE} colour_e;

endpackage
