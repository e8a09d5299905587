#pragma once

#include "ui/Workbench.h"
#include "ui/sound/Speaker.h"

#include <QSettings>
#include <QWidget>

namespace swordsim {

/// The speaker, with its mute button and volume slider.
class VolumeControl : public QWidget {
    Q_OBJECT

public:
    VolumeControl(Workbench& bench, QSettings& settings);

private:
    Speaker speaker_;
};

} // namespace swordsim
