preset-club = 클럽 대회
refused-rules-solo-team = 팀 비드는 파트너가 필요한데 개인전에는 파트너가 없어요. 하나만 고르세요.
refused-rules-blind-needs-team = 블라인드 비드에는 팀 비드가 필요해요. 클럽 대회가 아닌 프리셋에서 시작하세요.
refused-rules-needs-nil = 그 규칙에는 닐이 필요한데 지금 규칙에는 닐이 없어요. 다른 프리셋에서 시작하세요.
refused-opening-card = 첫 트릭은 가장 낮은 클럽으로 시작해요. 밝게 표시된 카드 중에서 내세요.
refused-partner-looks-first = 파트너가 아직 블라인드 비드를 할 수 있어서, 결정할 때까지 패를 볼 수 없어요.
reason-blind-bid = 많이 뒤져 있어서 블라인드 비드가 가장 승산 있어요.
reason-misdeal = 패가 너무 약하니 다시 돌려 달라고 하세요.
