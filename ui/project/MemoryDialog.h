#pragma once

#include "ui/project/Background.h"
#include "ui/project/ChoiceDialog.h"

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
