%YAML 1.1
%TAG !u! tag:unity3d.com,2011:
--- !u!21 &2100000
Material:
  serializedVersion: 8
  m_ObjectHideFlags: 0
  m_Name: @MATERIAL@
  m_Shader: {fileID: 4800000, guid: @SHADER@, type: 3}
  m_CustomRenderQueue: -1
  m_SavedProperties:
    serializedVersion: 3
    m_TexEnvs:@TEXTURES@
    m_Ints: []
    m_Floats: []
    m_Colors: []
