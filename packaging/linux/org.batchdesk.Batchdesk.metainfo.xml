<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.batchdesk.Batchdesk</id>
  <name>Batchdesk</name>
  <summary>Run, watch and fix daily file jobs</summary>
  <summary xml:lang="ko">매일 오는 파일의 작업을 실행하고 확인하고 수정합니다</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Batchdesk processes the file that arrives every day, once for each business date. It sets bad lines aside for
      you to fix, shows progress and timings, and exports reports. It needs no server.
    </p>
    <p xml:lang="ko">
      Batchdesk는 매일 도착하는 파일을 업무일마다 한 번씩 처리합니다. 잘못된 줄은 수정할 수 있게 따로 모으고, 진행 상황과 소요 시간을
      보여 주며, 보고서를 내보냅니다. 서버가 필요 없습니다.
    </p>
  </description>
  <launchable type="desktop-id">org.batchdesk.Batchdesk.desktop</launchable>
  <provides>
    <binary>batchdesk</binary>
    <binary>batchdesk-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
