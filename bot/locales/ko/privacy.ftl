command-privacy = Fourhand가 저장한 내 정보를 확인하고 내보내거나 삭제해요
privacy-page =
    ### 내 데이터
    Fourhand는 Discord ID와 표시 이름, 개인 설정, 참가한 경기(플레이, 결과, 레이팅, 통계)를 저장해요. 메시지는 절대 읽지 않아요. 레슨 진도도 저장해요. 선택을 평가하고, 손해 본 장면은 문제로 저장해요.
    서버의 데이터는 봇이 그 서버를 나가고 30일 뒤에 삭제돼요. 봇이 멤버였던 적이 없는 곳에서는 직접 지울 때까지 남아요. 아래 버튼은 플레이한 모든 서버와 대화방에 적용돼요.
    봇은 매일, 그리고 업그레이드 전에 데이터를 백업합니다. 삭제한 데이터는 그 사본에 길어야 7일 동안 남습니다.
button-export = 내보내기
button-erase = 삭제
privacy-export = 저장된 내 정보 전부예요. 경기별 플레이는 `/history`에서 볼 수 있어요.
privacy-question = 모든 서버에서 내 이름, 전적, 레이팅, 평가, 연습 문제, 개인 설정을 삭제할까요? 되돌릴 수 없어요. 다른 플레이어의 경기는 내 자리의 이름만 지워진 채 남아요. 이미 Discord에 올라간 메시지도 남아요.
button-erase-for-good = 영구 삭제
button-keep-data = 그대로 두기
privacy-erased = 데이터를 삭제했어요. 다시 플레이하면 처음부터 시작해요.
privacy-erased-in-part = 열려 있는 테이블에 내 이름이 남은 서버만 빼고 데이터를 삭제했어요. 그 서버에서 `/privacy` 명령어로 마저 삭제하세요.
refused-erase-while-seated = { $channel }의 테이블에 앉아 있어요. 먼저 경기를 마치거나 나가세요.
erased-member = 탈퇴한 플레이어
