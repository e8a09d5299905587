#pragma once

#include "ui/dialogs/ChoiceDialog.h"
#include "ui/state/Background.h"

#include <QListWidget>

namespace swordsim {

/// Asks which file fills each ROM, and shows the candidates as pictures.
class MemoryDialog : public ChoiceDialog {
    Q_OBJECT

public:
    MemoryDialog(const Findings& findings, Choices before, QWidget* parent);

protected:
    Choices choices() const override;

private:
    void checkAnswers();
    void drawThumbnails(const Findings& findings);

    Choices before_;
    std::map<std::string, QListWidget*> galleries_; ///< By module.
    Background background_;
};

} // namespace swordsim
