#pragma once

#include "ui/state/Workbench.h"
#include "ui/window/SoundCard.h"

#include <QSettings>
#include <QWidget>

namespace swordsim {

/// The speaker, with its mute button and volume slider.
class VolumeControl : public QWidget {
    Q_OBJECT

public:
    VolumeControl(Workbench& workbench, QSettings& settings);

private:
    SoundCard speaker_;
};

} // namespace swordsim
