import { type ReactNode, useState } from 'react';
import { useStore } from 'zustand';
import { writePipeline } from '../../../workshop/cuts/write-pipeline';
import { saveFile } from '../../platform/files';
import { shippedOf } from '../../state/cuts/document';
import { CutGraph } from '../../views/cuts/CutGraph';
import type { CutHandlers } from '../../views/cuts/CutLine';
import { RtlListing } from '../../views/editor/RtlListing';
import { ChartBox } from '../../views/plot/ChartBox';
import { Checkbox } from '../../widgets/choices';
import { Button } from '../../widgets/controls';
import { Glossed } from '../../widgets/Glossed';
import { PaneTools, TabbedPane } from '../../widgets/TabbedPane';
import { PictureButtons } from '../exports/PictureButtons';
import { type CutsProps, useCuts, useCutsDocument } from './hooks';
import { describeCuts } from './sentence';
import { WireTable } from './WireTable';

export const ADD_CUT_ID = 'add-a-cut';

function GraphTab(props: CutsProps): ReactNode {
  const { flow, yours, onDrop } = props;
  const cuts = useCuts();
  const { dispatch } = cuts;
  const dragged = useStore(cuts, ({ drag }) => drag?.index);
  const opensModules = useCutsDocument((document) => document.opensModules);
  const [svg, setSvg] = useState<SVGSVGElement | null>(null);
  const handlersOf = (index: number): CutHandlers => ({
    onDrag: (cut) => cuts.setDrag(cut && { index, cut }),
    onMove: (cut) => dispatch({ type: 'moveCut', index, cut }),
    onToggleSkip: (node) => dispatch({ type: 'toggleSkip', index, node }),
    onRemove() {
      dispatch({ type: 'removeCut', index });
      document.getElementById(ADD_CUT_ID)?.focus();
    },
  });
  return (
    <>
      <PaneTools>
        {flow.hasSubmodules && (
          <Checkbox
            label="Open submodules"
            help="Draws the operations inside each submodule, so that a cut can go through it"
            checked={opensModules}
            onChange={(isOpen) => dispatch({ type: 'openModules', opensModules: isOpen })}
          />
        )}
        <Glossed>
          <span className="stage-key logic">logic</span>
        </Glossed>
        <Glossed>
          <span className="stage-key overhead">register overhead</span>
        </Glossed>
        <span className="badge" title="Each operation was synthesised alone">
          times estimated
        </span>
        <PictureButtons
          svg={svg}
          fileName={`${flow.module}-cuts`}
          title={`${flow.module}, with its registers`}
          caption={() => [describeCuts(props)]}
        />
      </PaneTools>
      <ChartBox>
        {(canvas) => (
          <CutGraph
            {...{ flow, canvas, dragged, handlersOf }}
            {...(onDrop ?? yours)}
            onToggleWire={(wire, hasRegister) =>
              dispatch({ type: hasRegister ? 'removeRegister' : 'addRegister', wire })
            }
            svgRef={setSvg}
          />
        )}
      </ChartBox>
    </>
  );
}

function RtlTab({ flow, yours }: CutsProps): ReactNode {
  const { file, source } = writePipeline(flow, yours.placement);
  const text = source.files[file];
  return (
    <>
      <PaneTools>
        <code>{file}</code>
        <Button className="small" onClick={() => saveFile(file, new Blob([text], { type: 'text/plain' }))}>
          Download
        </Button>
      </PaneTools>
      <RtlListing label="The pipeline’s RTL" text={text} />
    </>
  );
}

export function GraphPane(props: CutsProps): ReactNode {
  const { dispatch } = useCuts();
  const [active, subject] = [
    useCutsDocument(({ mainTab }) => mainTab),
    useCutsDocument((document) => document.subject),
  ];
  return (
    <TabbedPane
      name="The function"
      tabs={[
        { id: 'graph', label: 'Graph', content: <GraphTab {...props} /> },
        { id: 'wires', label: 'Wires', content: <WireTable {...props} /> },
        { id: 'rtl', label: 'RTL', content: <RtlTab {...props} /> },
      ]}
      active={active}
      onChange={(mainTab) => dispatch({ type: 'view', changes: { mainTab } })}
      footer={
        <Glossed>
          <p className="cuts-sentence" role="status">
            {describeCuts(props, shippedOf(subject)?.hint)}
          </p>
        </Glossed>
      }
      resetKey={props.flow}
    />
  );
}
