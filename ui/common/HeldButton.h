#pragma once

#include <QAbstractButton>

namespace swordsim {

/// For a button that acts while it is held. A dialog that opens meanwhile swallows the mouse's release, and the button
/// would stay down for ever.
void releaseWithTheMouse(QAbstractButton& button);

} // namespace swordsim
