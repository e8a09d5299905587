#pragma once

#include "ui/panes/analyzer/Instrument.h"

class QMenu;

namespace swordsim {

// The menus are filled just before they open. Each needs a parent widget, for its dialogs.

/// Decoders, the design's values, the board's pins and any expression.
void fillAddMenu(QMenu& menu, Instrument& instrument);
void fillChannelMenu(QMenu& menu, Instrument& instrument, int index);
void addTimeChoice(QMenu& menu, Instrument& instrument);
void fillTriggerMenu(QMenu& menu, Instrument& instrument);

/// Such as "VS ↓ auto", as a button's text.
QString triggerText(const Instrument& instrument);

} // namespace swordsim
