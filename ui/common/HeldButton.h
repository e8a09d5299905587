#pragma once

#include <QAbstractButton>

namespace swordsim {

/// Releases the button as soon as the mouse's button is up. A button that acts while it is held needs this: a dialog
/// that opens meanwhile takes the mouse's release event, and the button would stay down for ever.
void releaseWithTheMouse(QAbstractButton& button);

} // namespace swordsim
