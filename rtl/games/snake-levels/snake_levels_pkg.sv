// The states of the snake with levels.
package snake_levels_pkg;

  typedef enum logic [1:0] {RESTART, START, PLAY, DIE} state_e;

endpackage
