#pragma once

#include <QColor>

/// The colours of things on a board. They are the same under every theme.
namespace swordsim::material {

inline const QColor silkscreen{0xE9EFF7};
inline const QColor steelLight{0xE2E6EB};
inline const QColor steelDark{0x8B949F};
inline const QColor plastic{0x15171A};
inline const QColor plasticEdge{0x4A4F57};
inline const QColor moduleBoard{0x2E9E6B};
inline const QColor brass{0xD9B45B};
inline const QColor roleTag{0xF2F6FA};
inline const QColor faultTag{0xFFB454};
inline const QColor tagInk{0x10161F};
inline const QColor pressed{0xFFD24D};

} // namespace swordsim::material
